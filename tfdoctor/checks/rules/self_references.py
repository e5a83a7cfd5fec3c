"""Objects that need themselves."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import RESOURCE_BLOCKS
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    for block, attribute, reference in evaluated.module_references(module):
        if block.type == "locals" and reference.names[:2] == ("local", attribute.name):
            detail = f"Local value local.{attribute.name} cannot use its own result as part of its expression."
            yield Problem("Self-referencing local value", detail, location=reference.location)
        elif block.type in RESOURCE_BLOCKS and module.declaration(reference.names) is block:
            meta = any(outer.type in evaluated.META_BLOCKS for outer in attribute.blocks)
            if not meta and attribute.name not in ("count", "for_each", "depends_on"):
                detail = f"Configuration for {block.address} may not refer to itself."
                yield Problem("Self-referential block", detail, location=reference.location)
