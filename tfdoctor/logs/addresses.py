"""Finds resource addresses in text, and relates those that one log spells in several ways."""

from tfdoctor.logs.patterns import Pattern

_KEY = r'(?:\[(?:\d+|"[^"]{0,200}")\])?'
ADDRESS = (
    rf"(?:module\.[\w-]+{_KEY}\.){{0,20}}"
    rf"(?:(?:data\.|ephemeral\.)?[a-z][a-z0-9-]*_\w+|data\.\w+|provider|output|var|local|module)\.[\w-]+(?:\.[\w-]+)?{_KEY}"
)
LEADING_ADDRESS = Pattern(rf"({ADDRESS})(?: \((?:destroy|deposed[^)]*|\w+-exec)\))?: ", ": ")


def qualified(address: str, parent: str | None) -> str:
    """Up to 0.11, a nested bullet drops the module path that the bullet above it gave."""
    if parent is None or address.startswith("module."):
        return address
    parts = parent.split(".")
    depth = 0
    while parts[depth : depth + 1] == ["module"]:
        depth += 2
    return ".".join([*parts[:depth], address])


def same_resource(outer: str, inner: str) -> bool:
    return outer.startswith("module.") or outer.split("[")[0].split(".")[:2] == inner.split("[")[0].split(".")[:2]
