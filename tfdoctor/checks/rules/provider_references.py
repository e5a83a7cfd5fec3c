"""`provider` and `providers` arguments that are malformed, or name a configuration that does not exist."""

from collections.abc import Iterator

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem, repeated
from tfdoctor.hcl import Block, Expression, Object, ObjectItem, Parentheses, Reference
from tfdoctor.model import Problem, Severity
from tfdoctor.semantics import provider_configurations as configurations
from tfdoctor.workspace import Module
from tfdoctor.workspace.providers import REGISTRIES


def check(module: Module, context: Context) -> Iterator[Problem]:
    if context.dialect(module).predates("first-class-expressions"):
        return
    warned: set[str] = set()
    for block in module.resources.values():
        chosen = None if block.broken else block.value("provider")
        for found in _reference(module, context, block, chosen) if chosen and chosen.text not in warned else ():
            if chosen and found.severity == "warning":
                warned.add(chosen.text)
            yield found
    for call in module.calls.values():
        value = None if call.broken else call.value("providers")
        if isinstance(value, Object):
            yield from _repeated_keys(value)
            yield from (each for item in value.items for each in _reference(module, context, call, item.value))
        elif value and not value.file.is_json:
            yield problem("Invalid expression", "A static map expression is required.", value)


def _repeated_keys(providers: Object) -> Iterator[Problem]:
    firsts: dict[str, ObjectItem] = {}
    for item in providers.items:
        name = configurations.key_of(item)
        if name and firsts.setdefault(name, item) is not item:
            start = f"A provider configuration was already passed to {name}"
            yield repeated("Duplicate provider address", start, item.key, firsts[name].key)


def _reference(module: Module, context: Context, block: Block, value: Expression) -> Iterator[Problem]:
    name = configurations.name_of(value)
    if name is None or _is_computed(module, context, value):
        if not (value.file.is_json or value.string or isinstance(value, Parentheses)):
            detail = (
                "The provider argument requires a provider type name, optionally followed by a period and an alias."
            )
            yield problem("Invalid provider configuration reference", detail, value)
    elif "." in name and (severity := _severity_if_absent(module, context, name)):
        local_name, _, alias = name.partition(".")
        requirement = module.required_providers.get(local_name)
        host = (requirement and requirement.host) or module.registry or REGISTRIES["terraform"]
        address = f'provider["{host}/{module.provider_source(local_name)}"].{alias}'
        if block.type == "module":
            yield problem(f"missing provider {address}", "", value, severity=severity)
        else:
            detail = f"To work with {block.address} its original provider configuration at {address} is required."
            yield problem("Provider configuration not present", detail, value, severity=severity)


def _is_computed(module: Module, context: Context, value: Expression) -> bool:
    """`var.region` has the form of a provider and its alias, and `aws.by_region[each.key]` is OpenTofu's alone."""
    if value.text.endswith("]"):
        return context.dialect(module).lacks_feature("provider-for-each")
    if not isinstance(value, Reference) or value.root not in ("var", "local", "each"):
        return False
    # There is a provider called `local` too.
    is_provider = value.text in configurations.blocks(module) or value.root in module.required_providers
    return not is_provider and (value.root == "each" or module.declaration(value.names) is not None)


def _severity_if_absent(module: Module, context: Context, name: str) -> Severity | None:
    """None if the configuration exists, or may. An aliased one is never inherited, but may be passed undeclared."""
    local_name, _, alias = name.partition(".")
    blocks = configurations.blocks(module)
    if name in blocks or name in configurations.expected(module) or module.broken:
        return None
    # The engine goes by the provider's source, for which a module may have two names.
    source = module.provider_source(local_name)
    for other in (*blocks, *configurations.expected(module)):
        if other.endswith(f".{alias}") and module.provider_source(other.partition(".")[0]) == source:
            return None
    if any("alias" in block.attributes and not block.string("alias") for block in module.blocks_of("provider")):
        return None
    if additions.may_configure_provider(module, context, alias):
        return None
    if calls := [configurations.passed(call) for _, call in module.callers()]:
        passes = (each is None or any(key.endswith(f".{alias}") for key in each) for each in calls)
        return None if all(passes) else "error"
    # With no sign of being a root, or of declaring its aliases, it may be passed one by a caller that we cannot see.
    is_root = module.backend or module.lock_file or module.loaded_value_files
    return "error" if is_root or blocks or configurations.expected(module) else "warning"
