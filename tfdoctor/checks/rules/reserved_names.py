"""Blocks and arguments under names that the language keeps for itself."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import RESOURCE_BLOCKS, Block
from tfdoctor.model import Problem
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module

_RESERVED_BLOCKS = {
    **dict.fromkeys(RESOURCE_BLOCKS, ("locals",)),
    "module": ("lifecycle", "locals", "provider"),
    "provider": ("lifecycle", "locals"),
}


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    if dialect.predates("first-class-expressions"):
        return
    for block in module.blocks:
        for inner in block.blocks:
            if inner.type in _RESERVED_BLOCKS.get(block.type, ()) and not _is_switch(dialect, block, inner):
                detail = f'The block type name "{inner.type}" is reserved for use by Terraform in a future version.'
                yield problem(f"Reserved block type name in {block.type} block", detail, inner.type_location)
            elif (block.type, inner.type) == ("output", "postcondition"):
                detail = "Output values can only have preconditions, not postconditions."
                yield problem("Postconditions are not allowed", detail, inner.type_location)
        if block.type == "provider" and (source := block.attributes.get("source")):
            detail = 'The provider argument name "source" is reserved for use by Terraform in a future version.'
            yield problem("Reserved argument name in provider block", detail, source)


def _is_switch(dialect: Dialect, block: Block, inner: Block) -> bool:
    """OpenTofu gives a module call a `lifecycle` block, with `enabled` alone in it."""
    holds_only_enabled = all(item.name == "enabled" for item in inner.items)
    is_lifecycle = (block.type, inner.type) == ("module", "lifecycle")
    return is_lifecycle and holds_only_enabled and not dialect.lacks_feature("enabled")
