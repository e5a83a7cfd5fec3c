"""Finds resource addresses in text, and relates those that one log spells in several ways."""

import re

from tfdoctor.address import Address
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
    found = LEADING_ADDRESS.match(text)
    return None if found and _FILE_NAME.match(text) else found


def qualified(address: str, parent: str | None) -> str:
    """Up to 0.11, a nested bullet drops the module path that the bullet above it gave."""
    if parent is None or address.startswith("module."):
        return address
    return ".".join(filter(None, (Address.parse(parent).module_path, address)))


def same_resource(outer: str, inner: str) -> bool:
    """Whether the second of two addresses in a row, as in `a_b.c: a_b.c.0: No`, only narrows the first."""
    first, second = Address.parse(outer), Address.parse(inner)
    return bool(first.calls) or (not second.calls and first.names[:2] == second.names[:2])


def module_path(name: str) -> str:
    """`root.a.b` up to 0.11, `module.a.module.b` since; the root module is `root` or `<root>`."""
    if name.startswith("root."):
        return ".".join(f"module.{part}" for part in name.split(".")[1:])
    return name if name.startswith("module.") else ""


def is_instance_of(address: str, resource: str) -> bool:
    """Whether an address is that of `resource`, such as `aws_vpc.main`, in any module and with any key."""
    return ".".join(Address.parse(address).names) == resource
