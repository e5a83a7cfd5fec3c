"""Finds resource addresses in text, and relates those that one log spells in several ways."""

import re

from tfdoctor.logs.patterns import Pattern

_KEY = r'(?:\[(?:\d+|"[^"]{0,200}")\])?'
ADDRESS = (
    rf"(?:module\.[\w-]+{_KEY}\.){{0,20}}"
    rf"(?:(?:data\.|ephemeral\.)?[a-z][a-z0-9-]*_\w+|data\.\w+|provider|output|var|local|module)\.[\w-]+(?:\.[\w-]+)?{_KEY}"
)
LEADING_ADDRESS = Pattern(rf"({ADDRESS})(?: \((?:destroy|deposed[^)]*|\w+-exec)\))?: ", ": ")
_FILE_NAME = Pattern(r"\S+\.(?:py|sh|go|js|ts|rb|rs|c|ya?ml|json|txt|log|md|exe|tf|ps1):")


def leading(text: str) -> re.Match[str] | None:
    """The address that a line starts with, unless it is the name of a file, as in `my_script.sh: no disk`."""
    return None if _FILE_NAME.match(text) else LEADING_ADDRESS.match(text)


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
