"""From an address to the block that declares it, and back."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block
from tfdoctor.workspace import Module, Site
from tfdoctor.workspace.providers import short_source

_KEY = r'\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]'
_IN_TEXT = (
    rf"(?<![\w./-])(?:(?:module\.[\w-]+(?:{_KEY})?\.)*(?:data\.)?[a-z0-9]+_\w+\.[\w-]+|module\.[\w-]+)"
    r"""|^(?:\w+ )?(?P<kind>output|module|variable|provider)(?: config)? ['"]?(?P<name>[\w-]+)['"]?:"""
)


class Target(NamedTuple):
    module: Module
    declaration: Block | Attribute
    reached: bool = True
    """False when the address lies inside a module that cannot be read, and `declaration` is the call of it."""


def find(root: Module, address: str) -> Target | None:
    """Instance keys are ignored, in the present form and in that of 0.11."""
    provider = re.search(r'provider(?:\["([^"]+)"\]|\.([\w-]+))(?:\.([\w-]+))?', address)
    provider = provider if provider and address[: provider.start()][-1:] in ("", ".") else None
    names = re.sub(_KEY, "", address[: provider.start()] if provider else address).partition(" ")[0].split(".")
    module = root
    while names[0] == "module" and len(names) > 2 and names[1] in module.calls:
        child = module.child(names[1])
        if child is None or not root.workspace.contains(child.directory):
            return Target(module, module.calls[names[1]], reached=False)
        if not provider and not child.declaration(names[2:]) and names[2] != "module":
            return Target(module, module.calls[names[1]], reached=False)
        module, names = child, names[2:]
    if provider:
        source = short_source(provider[1]) if provider[1] else module.provider_source(provider[2])
        block = provider_block(module, source, provider[3])
        return Target(module, block) if block else None
    declaration = module.declaration(names)
    return Target(module, declaration) if declaration else None


def first_named(root: Module, message: str) -> Target | None:
    """The first address in a message that the configuration declares."""
    for match in re.finditer(_IN_TEXT, message):
        kind = "var" if match["kind"] == "variable" else match["kind"]
        if target := find(root, f"{kind}.{match['name']}" if kind else match[0]):
            return target
    return None


def provider_block(module: Module, source: str, alias: str | None) -> Block | None:
    """By its type alone, since a log may give the namespace as `-`."""
    for block in module.blocks_of("provider"):
        own = module.provider_source(module.provider_name(block))
        if own.partition("/")[2] == source.partition("/")[2] and block.string("alias") == alias:
            return block
    return None


def own_call(root: Module, calls: Sequence[str]) -> Block | None:
    """Along a chain of calls, the one at which the user's source ends."""
    module = root
    for name in calls:
        child = module.child(name) if name in module.local_calls else None
        if child is None:
            return module.calls.get(name)
        module = child
    return None


def address_of(site: Site, root: Module) -> str | None:
    """Of the block around a site, with the calls that lead to it if there is only one way there."""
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
