"""`lifecycle` arguments and `depends_on` items that the engine refuses where they stand, or in that form."""

from collections.abc import Iterator, Sequence

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import not_static, problem
from tfdoctor.hcl import RESOURCE_BLOCKS, Block, Expression, Literal, Parentheses, Reference, Tuple
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module

_FOR_MANAGED_ONLY = ("create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by")
_NO_RESOURCES = ("var", "local", "module", "path", "terraform", "self", "each", "count")


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    if dialect.predates("first-class-expressions"):
        return
    for block in module.blocks_of(*evaluated.REPEATABLE_BLOCKS, "output"):
        if not (block.blocks or "depends_on" in block.attributes) or block.broken or block.file.is_json:
            continue
        yield from (not_static(item) for item in _items(block, "depends_on") if _is_computed(item))
        for lifecycle in block.blocks_of("lifecycle"):
            yield from _switch(block, lifecycle)
            if block.type == "resource":
                yield from _ignored(lifecycle, dialect.lacks_feature("ignore-changes-wildcard"))
                yield from (each for item in _items(lifecycle, "replace_triggered_by") for each in _trigger(item))
            elif block.type in RESOURCE_BLOCKS:
                yield from _unmanaged(block, lifecycle)


def _items(block: Block, name: str) -> Sequence[Expression]:
    value = block.value(name)
    return value.items if isinstance(value, Tuple) and not value.file.is_json else ()


def _is_computed(item: Expression) -> bool:
    """A quoted address is only deprecated."""
    if isinstance(item, Reference):
        keys = (step.key for step in item.steps if step.name is None)
        return not all(isinstance(key, Literal) for key in keys)
    return item.string is None and not isinstance(item, Parentheses)


def _switch(block: Block, lifecycle: Block) -> Iterator[Problem]:
    enabled, repetition = lifecycle.attributes.get("enabled"), evaluated.repetition(block)
    if enabled and repetition:
        detail = f'The "{repetition}" and "enabled" meta-arguments are mutually-exclusive.'
        yield problem(f'Invalid combination of "{repetition}" and "enabled"', detail, enabled)


def _unmanaged(block: Block, lifecycle: Block) -> Iterator[Problem]:
    for name in _FOR_MANAGED_ONLY:
        if argument := lifecycle.attributes.get(name):
            detail = f'The lifecycle argument "{name}" is defined only for managed resources ("resource" blocks).'
            yield problem(f"Invalid {block.type} resource lifecycle argument", detail, argument)


def _ignored(lifecycle: Block, refuses_wildcard: bool) -> Iterator[Problem]:
    for item in _items(lifecycle, "ignore_changes"):
        if item.string == "*" and refuses_wildcard:
            detail = 'The ["*"] form of ignore_changes wildcard is invalid. Use "ignore_changes = all".'
            yield problem("Invalid ignore_changes wildcard", detail, item)
        elif _is_computed(item):
            yield not_static(item)


def _trigger(item: Expression) -> Iterator[Problem]:
    references = [each for each in item.find(Reference) if not each.bound]
    values = [each for each in references if each.root in _NO_RESOURCES]
    wrong = next((each for each in values if each.names[:2] not in (("each", "key"), ("count", "index"))), None)
    if wrong:
        kind = "each reference" if wrong.root == "each" else "reference"
        detail = "Only resources, count.index, and each.key may be used in replace_triggered_by."
        yield problem(f"Invalid {kind} in replace_triggered_by expression", detail, wrong)
    elif (resources := len(references) - len(values)) != 1:
        fault = "Multiple resource references" if resources else "Missing resource reference"
        yield problem("Invalid replace_triggered_by expression", f"{fault} in replace_triggered_by expression.", item)
