"""`count` and `for_each` together, or where the engine does not allow them."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    for block in module.blocks_of(*evaluated.REPEATABLE_BLOCKS, "provider"):
        if block.broken:
            continue
        yield from _reserved(dialect, block)
    # As written, since an override may add the one to a block that has the other.
    for block in (block for file in module.files for block in file.blocks):
        if block.type in evaluated.REPEATABLE_BLOCKS and {"count", "for_each"} <= block.attributes.keys():
            detail = 'The "count" and "for_each" meta-arguments are mutually-exclusive.'
            where = block.attributes["for_each"].name_location
            yield Problem('Invalid combination of "count" and "for_each"', detail, location=where)


def _reserved(dialect: Dialect, block: Block) -> Iterator[Problem]:
    for name in ("count", "for_each", "depends_on"):
        if block.type == "provider":
            reserved = name != "for_each" or dialect.lacks_feature("provider-for-each")
        else:
            reserved = block.type == "module" and dialect.lacks_feature("module-repetition")
        if reserved and (argument := block.attributes.get(name)):
            summary = f"Reserved argument name in {block.type} block"
            detail = f'The name "{name}" is reserved for use in a future version.'
            yield Problem(summary, detail, location=argument.name_location)
