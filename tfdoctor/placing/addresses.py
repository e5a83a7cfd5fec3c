"""From an address to the block that declares it, and back."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.address import KEY, Address
from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block
from tfdoctor.workspace import Module, Site

_IN_TEXT = (
    rf"(?<![\w./-])(?:(?:module\.[\w-]+(?:{KEY})?\.)*(?:data\.)?[a-z0-9]+_\w+\.[\w-]+|module\.[\w-]+)"
    r"""|^(?:\w+ )?(?P<kind>output|module|variable|provider)(?: config)? ['"]?(?P<name>[\w-]+)['"]?:"""
)


class Addressed(NamedTuple):
    """What an address leads to."""

    declaration: Block | Attribute
    reached: bool = True
    """False when the address lies inside a module that cannot be read, and `declaration` is the call of it."""


def find(root: Module, address: Address) -> Addressed | None:
    """The declaration of all the instances at an address."""
    module, is_provider = root, address.header[:1] == ("provider",)
    for depth, name in enumerate(address.calls, 1):
        if name not in module.calls:
            if not is_provider:
                return None
            break  # A module that was removed had, as a rule, the provider of its caller.
        call, is_last = module.calls[name], depth == len(address.calls)
        if is_last and address.is_module:
            return Addressed(call)
        child = module.child(name)
        if child is None or not root.workspace.contains(child.directory):
            return Addressed(call, reached=False)
        if is_last and not is_provider and not child.declaration(address.names):
            return Addressed(call, reached=False)
        module = child
    names = address.names
    if is_provider:
        block = provider_block(module, module.provider_source(names[1]), names[2] if names[2:] else None)
        return Addressed(block) if block else None
    declaration = module.declaration(names)
    return Addressed(declaration) if declaration else None


def first_named(root: Module, message: str) -> Addressed | None:
    """The first address in a message that the configuration declares."""
    for match in re.finditer(_IN_TEXT, message):
        kind = "var" if match["kind"] == "variable" else match["kind"]
        if target := find(root, Address.parse(f"{kind}.{match['name']}" if kind else match[0])):
            return target
    return None


def provider_block(module: Module, source: str, alias: str | None) -> Block | None:
    """The `provider` block with that alias. Only the type of `source` counts: a log may give the namespace as `-`."""
    for block in module.blocks_of("provider"):
        own = module.provider_source(module.provider_name(block))
        if own.partition("/")[2] == source.partition("/")[2] and block.string("alias") == alias:
            return block
    return None


def own_call(root: Module, calls: Sequence[str]) -> Block | None:
    """The first call of a chain that leaves the user's source, as a call of a registry module does."""
    module = root
    for name in calls:
        child = module.child(name) if name in module.local_calls else None
        if child is None:
            return module.calls.get(name)
        module = child
    return None


def address_of(site: Site, root: Module) -> str | None:
    """The address of the block around a site. It includes the module calls if only one chain of them leads there."""
    if not site.blocks or site.blocks[0].type not in (*RESOURCE_BLOCKS, "module"):
        return None
    local = site.blocks[0].address
    calls: list[str] = []
    module = site.module
    while module is not root:
        callers = module.callers()
        if len(callers) != 1 or len(calls) > len(site.file.path.parts) + 16:
            return local
        module = callers[0][0]
        calls.append(callers[0][1].address)
    return ".".join([*reversed(calls), local])
