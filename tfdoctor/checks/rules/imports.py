"""`import` blocks that are malformed, repeated, or aimed at something that the configuration lacks."""

from collections.abc import Container, Iterator

from tfdoctor.checks import additions, statements
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem, repeated
from tfdoctor.hcl import Block, Expression, Literal
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.targets import Target
from tfdoctor.versions import Version
from tfdoctor.workspace import Module

_CHECKS_KEYS_BY = Version(1, 8)
"""Terraform 1.5 passes over an import that lacks its key, without importing anything."""
_IMPORTS_IN_MODULES_FROM = Version(1, 16)
"""Terraform 1.15 accepts an import in a child module, but passes over it."""


def check(module: Module, context: Context) -> Iterator[Problem]:
    blocks = statements.blocks(module, "import")
    imported = {target.last.address for block in blocks if (target := Target.of(block.value("to")))}
    firsts: dict[str, Block] = {}
    for block in blocks:
        yield from _identifier(block)
        value = block.value("to")
        target = Target.of(value)
        if fault := statements.malformed(block, "to"):
            yield fault
        elif not (value and target):
            continue
        elif target.kind != "resource":
            yield problem("Invalid import address", "Only managed resources can be imported.", value)
        elif target.is_static and firsts.setdefault(str(target), block) is not block:
            start = f'An import block for the resource "{target}" was already declared'
            yield repeated(f'Duplicate import configuration for "{target}"', start, block, firsts[str(target)])
        else:
            yield from _target(module, context, block, value, target, imported)
    if blocks and module.callers():
        yield from _in_child_module(module, context, blocks[0])


def _identifier(block: Block) -> Iterator[Problem]:
    given = block.attributes.keys() & {"id", "identity"}
    identifier = block.value("id")
    if len(given) != 1:
        rule = "Only one of 'id' or 'identity' can" if given else "At least one of 'id' or 'identity' must"
        yield problem("Invalid import block", f"{rule} be specified.", block)
    elif isinstance(identifier, Literal) and identifier.value is None and "for_each" not in block.attributes:
        yield problem("Invalid import id argument", "The import ID cannot be null.", identifier)


def _target(
    module: Module, context: Context, block: Block, value: Expression, target: Target, imported: Container[str]
) -> Iterator[Problem]:
    blocks, lacking = target.follow(module)
    has_another = (
        bool(blocks)
        and "[" not in (blocks[0].provider or "")
        and (blocks[0].provider or module.provider_name(blocks[0])) != block.provider
    )
    if (len(target.parts) > 1 or has_another) and (provider := block.attributes.get("provider")):
        detail = "The provider argument can only be specified in import blocks that will generate configuration."
        yield problem("Invalid import provider argument", detail, provider)
    # A `for_each` may be empty, and then not every release looks at the target.
    always_runs = "for_each" not in block.attributes
    if lacking and not additions.may_declare(lacking, context, target.parts[len(blocks)].address.split(".")):
        can_be_generated = len(target.parts) == 1 and not target.last.key and not _is_slip(module, target, imported)
        yield problem(
            "Configuration for import target does not exist",
            f"The configuration for the given import {target} does not exist.",
            value,
            severity="error" if always_runs and not can_be_generated else "warning",
        )
    elif len(blocks) == len(target.parts) and (fault := _key_fault(target, evaluated.repetition(blocks[-1]))):
        is_refused = always_runs and not context.toolchain.engine.is_before(_CHECKS_KEYS_BY, [module])
        yield problem("Invalid import 'to' expression", fault, value, severity="error" if is_refused else "warning")


def _is_slip(module: Module, target: Target, imported: Container[str]) -> bool:
    """Whether it is a slip for a declared resource, as opposed to one that `-generate-config-out` is to write."""
    from tfdoctor import spelling

    near = spelling.nearest(target.last.address, [each for each in module.resources if each not in imported])
    return bool(near and near.slip)


def _key_fault(target: Target, repetition: str | None) -> str | None:
    key = target.last.literal_key
    if target.last.key is None:
        return repetition and f"The target resource is using {repetition}."
    needed = "count" if isinstance(key, int | float) else "for_each"
    is_wrong = repetition is None or (key is not None and repetition != needed)
    return f"The target resource does not use {needed}." if is_wrong else None


def _in_child_module(module: Module, context: Context, block: Block) -> Iterator[Problem]:
    is_certain = context.dialect(module).lacks_feature("imports-in-modules")
    if is_certain or (context.toolchain.engine.release or Version(0)) < _IMPORTS_IN_MODULES_FROM:
        detail = "An import block was detected in a child module. Import blocks are only allowed in the root module."
        yield problem("Invalid import configuration", detail, block, severity="error" if is_certain else "warning")
