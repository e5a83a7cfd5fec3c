"""`self`, `count` and `each` where they have no value, and attributes that the built-in objects lack."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Attribute, Block
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import OutOfScope
from tfdoctor.workspace import Module

_ATTRIBUTES = {
    "count": ("index",),
    "each": ("key", "value"),
    "path": ("module", "root", "cwd"),
    "terraform": ("workspace", "applying", "env"),
}
_SELF_BLOCKS = ("provisioner", "connection", "postcondition")
_UNAVAILABLE = {
    "self": ('Invalid "self" reference', 'The "self" object is not available in this context.'),
    "count": (
        'Reference to "count" in non-counted context',
        'The "count" object can be used only when the "count" argument is set.',
    ),
    "each": (
        'Reference to "each" in context without for_each',
        'The "each" object can be used only when the "for_each" argument is set.',
    ),
}


def check(module: Module, context: Context) -> Iterator[Problem]:
    for block, attribute, reference in evaluated.module_references(module):
        root = reference.root
        if root in _UNAVAILABLE and not _available(root, block, attribute):
            # In 0.11 every resource had a count, of 1 unless it said otherwise.
            if root != "count" or not context.dialect(module).predates("first-class-expressions"):
                where = reference.prefix_location(2)
                yield Problem(*_UNAVAILABLE[root], location=where, facts=(OutOfScope(reference),))
        elif root in _ATTRIBUTES and len(reference.names) > 1 and reference.names[1] not in _ATTRIBUTES[root]:
            detail = f'The "{root}" object does not have an attribute named "{reference.names[1]}".'
            yield Problem(f'Invalid "{root}" attribute', detail, location=reference.prefix_location(2))


def _available(root: str, block: Block, attribute: Attribute) -> bool:
    if root == "self":
        return any(outer.type in _SELF_BLOCKS for outer in attribute.blocks[1:])
    argument = block.attributes.get("count" if root == "count" else "for_each")
    return block.type != "locals" and argument is not None and argument is not attribute
