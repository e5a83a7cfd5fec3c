"""From text to an exact syntax tree. The only package that imports an HCL parser, which it does on need."""

from tfdoctor.hcl.expressions import (
    Call,
    Conditional,
    Expression,
    For,
    Literal,
    Name,
    Object,
    ObjectItem,
    Opaque,
    Operation,
    Parentheses,
    Reference,
    Step,
    Template,
    Traversal,
    Tuple,
    is_forgiven,
)
from tfdoctor.hcl.file import File
from tfdoctor.hcl.node import Node
from tfdoctor.hcl.structure import RESOURCE_BLOCKS, Attribute, Block, Body
from tfdoctor.hcl.text import SourceText

__all__ = [
    "RESOURCE_BLOCKS",
    "Attribute",
    "Block",
    "Body",
    "Call",
    "Conditional",
    "Expression",
    "File",
    "For",
    "Literal",
    "Name",
    "Node",
    "Object",
    "ObjectItem",
    "Opaque",
    "Operation",
    "Parentheses",
    "Reference",
    "SourceText",
    "Step",
    "Template",
    "Traversal",
    "Tuple",
    "is_forgiven",
]
