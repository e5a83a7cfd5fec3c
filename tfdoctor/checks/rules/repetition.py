"""`for_each` over something that has no string keys, or where the engine does not allow it."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block, Expression
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.collection_types import collection
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    for block in module.blocks_of(*evaluated.REPEATABLE_BLOCKS, "provider"):
        if block.broken:
            continue
        yield from _reserved(dialect, block)
        for_each = block.attributes.get("for_each")
        if for_each is None or block.type == "provider":
            continue
        if "count" not in block.attributes and (unsuitable := _unsuitable(module, for_each.value)):
            yield Problem("Invalid for_each argument", unsuitable, location=for_each.value.location)
    # As written, since an override may add the one to a block that has the other.
    for block in (block for file in module.files for block in file.blocks):
        if block.type in evaluated.REPEATABLE_BLOCKS and {"count", "for_each"} <= block.attributes.keys():
            detail = 'The "count" and "for_each" meta-arguments are mutually-exclusive.'
            where = block.attributes["for_each"].name_location
            yield Problem('Invalid combination of "count" and "for_each"', detail, location=where)


def _unsuitable(module: Module, value: Expression) -> str | None:
    found = collection(module, value)
    if found is None:
        return None
    if found.kind == "list":
        given = f"list of {found.element}" if found.element else "tuple"
        return f"The argument must be a map, or set of strings, and you have provided a value of type {given}."
    if found.element not in (None, "string") and not found.may_be_empty:
        return f'"for_each" supports sets of strings, but you have provided a set containing type {found.element}.'
    return None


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
