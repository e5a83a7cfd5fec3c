"""What a module and its lock file say about providers."""

from collections.abc import Iterable
from typing import NamedTuple

from tfdoctor.address import ProviderAddress
from tfdoctor.hcl import Attribute, Block, Expression, File, Object

REGISTRIES = {"opentofu": "registry.opentofu.org", "terraform": "registry.terraform.io"}
"""By engine. OpenTofu is first, since only a lock file that it wrote is likely to name both."""


class Requirement(NamedTuple):
    """An entry of `required_providers`, or the `version` of a `provider` block."""

    name: str
    """The module's own name for the provider."""
    source: str
    """`namespace/type`, in lower case."""
    constraint: str | None
    version: Expression | None
    """The expression that gives `constraint`."""
    attribute: Attribute
    host: str | None = None
    """None unless the source names its registry."""


class Locked(NamedTuple):
    """A provider in a lock file."""

    source: str
    version: str
    block: Block
    host: str | None = None


def read_requirements(settings: Iterable[Block]) -> dict[str, Requirement]:
    """From `terraform` blocks, of which a later one overrides an earlier one."""
    found = {}
    for block in (inner for outer in settings for inner in outer.blocks_of("required_providers")):
        for name, attribute in block.attributes.items():
            value = attribute.value
            source, version = (
                (value.get("source"), value.get("version")) if isinstance(value, Object) else (None, value)
            )
            address = ProviderAddress.parse((source and source.string) or name)
            constraint = version.string if version else None
            found[name] = Requirement(name, address.source, constraint, version, attribute, address.host)
    return found


def read_lock(file: File) -> list[Locked]:
    return [
        Locked(address.source, version, block, address.host)
        for block in file.blocks_of("provider")
        if block.labels and (address := ProviderAddress.parse(block.labels[0])) and (version := block.string("version"))
    ]
