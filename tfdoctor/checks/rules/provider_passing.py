"""Module calls whose `providers`, `count`, `for_each` or `depends_on` do not fit the module's own providers."""

from collections.abc import Iterator

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Block, ObjectItem
from tfdoctor.model import Problem
from tfdoctor.semantics import provider_configurations as configurations
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    if not module.calls or dialect.predates("module-repetition"):
        return
    for name, call in module.calls.items():
        child = None if call.broken else module.child(name)
        if child is None or child.broken:
            continue
        repetition = configurations.repetition_of(call)
        if repetition and (found := next(configurations.configured_below(module, name), None)):
            detail = (
                f"The module at {found[0]} is a legacy module which contains its own local provider configurations."
            )
            yield problem("Module is incompatible with count, for_each, and depends_on", detail, repetition)
        if not dialect.predates("configuration-aliases"):
            yield from _passed(module, context, call, child)


def _passed(module: Module, context: Context, call: Block, child: Module) -> Iterator[Problem]:
    passed = configurations.passed(call)
    if passed is None:
        return
    own = configurations.configured(child)
    for name in configurations.expected(child):
        if name not in passed and name not in own:
            source = child.provider_source(name.partition(".")[0])
            detail = (
                f"The child module requires an additional configuration for provider {source}, "
                f'with the local name "{name}".'
            )
            yield problem("Missing required provider configuration", detail, call)
    for name, item in passed.items():
        if name in own:
            detail = (
                f"The configuration of {call.address} has its own local configuration for {name}, "
                "and so it cannot accept an overridden configuration provided by its caller."
            )
            yield problem("Cannot override provider configuration", detail, item.key)
        elif not module.broken:
            yield from _mismatch(module, context, name, item, child)


def _mismatch(module: Module, context: Context, name: str, item: ObjectItem, child: Module) -> Iterator[Problem]:
    given = (configurations.name_of(item.value) or "").partition(".")[0]
    if given in ("", "var", "each") or module.declaration(item.value.text.split(".")):
        return
    ours, theirs = module.provider_source(given), child.provider_source(name.partition(".")[0])
    # Where the caller also has a provider under the child's name, the engine compares with that one.
    passes_by_name = name in module.required_providers and module.provider_source(name) == theirs
    if ours != theirs and not passes_by_name and not additions.may_require_provider(module, context, given):
        detail = f'The local name "{given}" represents provider "{ours}", but "{name}" in the child is "{theirs}".'
        yield problem("Provider type mismatch", detail, item.key)
