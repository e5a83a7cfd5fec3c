"""Which provider configurations, such as `aws` or `aws.east`, a module has, expects and passes on."""

import re
from collections.abc import Iterator

from tfdoctor.hcl import Attribute, Block, Expression, Object, ObjectItem, Tuple
from tfdoctor.workspace import Module


def name_of(value: Expression) -> str | None:
    """`aws.east` for that reference, bare or in quotes, and for OpenTofu's `aws.east[each.key]`."""
    # The text is read, since the syntax tree takes the provider `null` for the value.
    found = re.fullmatch(r"(?s)([^\W\d][\w-]*(?:\.[\w-]+)?)|([\w-]+\.[\w-]+)\[.+\]", value.string or value.text)
    return (found[1] or found[2]) if found else None


def blocks(module: Module) -> dict[str, Block]:
    """The module's `provider` blocks, by the name that each gives."""
    found = {}
    for block in module.blocks_of("provider"):
        if block.labels:
            alias = block.string("alias")
            found[f"{block.labels[0]}.{alias}" if alias else block.labels[0]] = block
    return found


def configured(module: Module) -> dict[str, Block]:
    """Those of `blocks` that set something. An empty one is the old way to ask the caller for a configuration."""
    return {
        name: block
        for name, block in blocks(module).items()
        if not block.broken and any(item.name not in ("alias", "for_each", "_") for item in block.items)
    }


def entries(module: Module) -> dict[str, Attribute]:
    """Those of `required_providers`, by name."""
    lists = (inner for outer in module.blocks_of("terraform") for inner in outer.blocks_of("required_providers"))
    return {name: entry for block in lists for name, entry in block.attributes.items()}


def expected(module: Module) -> dict[str, Expression]:
    """The names in the module's `configuration_aliases`, which each call must pass."""
    found = {}
    for entry in (each.value for each in entries(module).values()):
        aliases = entry.get("configuration_aliases") if isinstance(entry, Object) else None
        for alias in aliases.items if isinstance(aliases, Tuple) else ():
            if name := name_of(alias):
                found[name] = alias
    return found


def passed(call: Block) -> dict[str, ObjectItem] | None:
    """The entries of a call's `providers`, by the child's name for each. None if they cannot all be read."""
    value = call.value("providers")
    if call.broken or not (value is None or isinstance(value, Object)):
        return None
    found = {}
    for item in value.items if value else ():
        if (name := key_of(item)) is None:
            return None
        found[name] = item
    return found


def key_of(item: ObjectItem) -> str | None:
    return item.name or name_of(item.key)


def repetition_of(call: Block) -> Expression | None:
    """The `count`, `for_each` or first dependency, any of which forbids `provider` blocks below the call."""
    dependencies = call.value("depends_on")
    first = dependencies.items[0] if isinstance(dependencies, Tuple) and dependencies.items else None
    return call.value("count") or call.value("for_each") or first


def configured_below(module: Module, name: str) -> Iterator[tuple[str, Block]]:
    """Each configuring `provider` block in or below the module that a call runs, with the address of its module.

    A local call that is repeated itself is left out, since the engine blames that one.
    """
    seen = {module.directory}
    pending = [(f"module.{name}", module.child(name))]
    for address, child in pending:
        if child is None or child.directory in seen:
            continue
        seen.add(child.directory)
        yield from ((address, block) for block in configured(child).values())
        inner = (each for each, call in child.calls.items() if child.downloaded or not repetition_of(call))
        pending += [(f"{address}.module.{each}", child.child(each)) for each in inner]
