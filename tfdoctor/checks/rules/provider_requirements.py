"""Entries of `required_providers`, and the names of providers and aliases, that are malformed."""

import re
from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Attribute, Call, Expression, Literal, Node, Object, Reference, Tuple
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

_PART = r"[^\W_]+(-[^\W_]+)*"
_PART_RULE = "must contain only letters, digits, and dashes, and may not use leading or trailing dashes"
_ENTRY = "Invalid required_providers object"


def check(module: Module, context: Context) -> Iterator[Problem]:
    # Providers got source addresses in the same release.
    if context.dialect(module).predates("module-repetition"):
        return
    for settings in module.blocks_of("terraform"):
        for block in settings.blocks_of("required_providers"):
            yield from (each for entry in block.attributes.values() for each in _entry(entry))
        for block in settings.blocks_of("provider_meta"):
            yield from (each for name in block.labels[:1] for each in _local_name(name, block))
    for block in module.resources.values():
        if isinstance(chosen := block.value("provider"), Reference):
            yield from _local_name(chosen.root, chosen)
    for block in module.blocks_of("provider"):
        yield from (each for name in block.labels[:1] for each in _local_name(name, block))
        alias = block.value("alias")
        if alias and alias.string and not re.fullmatch(r"[^\W\d][\w-]*", alias.string) and alias.string.isascii():
            detail = "An alias must be a valid name. It holds only letters, digits, underscores and dashes."
            yield problem("Invalid provider configuration alias", detail, alias)


def _local_name(name: str, at: Node) -> Iterator[Problem]:
    if name.isascii() and not re.fullmatch(_PART, name):
        yield problem("Invalid provider local name", f"{name} is an invalid provider local name: {_PART_RULE}", at)
    elif name != name.lower():
        detail = f'Provider names must be normalized. Replace "{name}" with "{name.lower()}" to fix this error.'
        yield problem("Invalid provider local name", detail, at)


def _entry(entry: Attribute) -> Iterator[Problem]:
    value = entry.value
    if isinstance(value, Tuple | Reference | Call):
        yield problem(_ENTRY, "required_providers entries must be strings or objects.", value)
    if not isinstance(value, Object):
        return
    yield from _local_name(entry.name, entry)
    for item in value.items:
        if item.name in ("source", "version") and _is_no_string(item.value):
            summary = "Invalid source" if item.name == "source" else "Invalid version constraint"
            yield problem(summary, f"{item.name.capitalize()} must be specified as a string.", item.value)
        elif item.name == "source" and item.value.string is not None:
            yield from _source(item.value.string, item.value)
        elif item.name == "configuration_aliases" and not entry.file.is_json:
            yield from _aliases(entry.name, item.value)
        elif item.name not in (None, "source", "version", "configuration_aliases", "//"):
            detail = 'required_providers objects can only contain "version", "source" and "configuration_aliases".'
            yield problem(_ENTRY, detail, item.key)


def _is_no_string(value: Expression) -> bool:
    """Nothing is in scope here, so a reference or a call gives no string either."""
    if isinstance(value, Literal | Tuple | Object):
        return value.string is None
    return not value.file.is_json and bool(value.find(Call) or not all(each.bound for each in value.find(Reference)))


def _source(source: str, at: Expression) -> Iterator[Problem]:
    parts = source.split("/")
    if len(parts) > 3 or "" in parts:
        detail = 'The "source" attribute must be in the format "[hostname/][namespace/]name".'
        yield problem("Invalid provider source string", detail, at)
    elif not source.isascii():
        return
    elif not re.fullmatch(_PART, parts[-1]):
        yield problem("Invalid provider type", f'Invalid provider type "{parts[-1]}": {_PART_RULE}.', at)
    elif len(parts) > 1 and parts[-2] != "-" and not re.fullmatch(_PART, parts[-2]):
        yield problem("Invalid provider namespace", f'Invalid provider namespace "{parts[-2]}": {_PART_RULE}.', at)
    elif parts[-1].lower().startswith("terraform-"):
        detail = f'Provider source "{source}" has a type with the prefix "terraform-", which isn\'t valid.'
        yield problem("Invalid provider type", detail, at)


def _aliases(name: str, aliases: Expression) -> Iterator[Problem]:
    if not isinstance(aliases, Tuple):
        yield problem("Invalid expression", "A static list expression is required.", aliases)
        return
    for alias in aliases.items:
        if alias.string is not None:
            yield problem("Invalid expression", "A single static variable reference is required.", alias)
        elif isinstance(alias, Reference) and (alias.root != name or len(alias.steps) > 1):
            detail = f'Configuration aliases must be prefixed with the provider name, "{name}".'
            yield problem("Invalid configuration_aliases value", detail, alias)
