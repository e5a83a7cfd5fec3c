"""What a module and its lock file say about providers."""

from collections.abc import Iterable
from typing import NamedTuple

from tfdoctor.address import ProviderAddress
from tfdoctor.hcl import Block, Expression, File, Object
from tfdoctor.versions import Constraint

REGISTRIES = {"opentofu": "registry.opentofu.org", "terraform": "registry.terraform.io"}
"""By engine. OpenTofu is first, since only a lock file that it wrote is likely to name both."""


class Requirement(NamedTuple):
    """An entry of `required_providers`, or the `version` of a `provider` block."""

    source: str
    """`namespace/type`, in lower case."""
    host: str | None
    """None unless the source names its registry."""
    version: Expression | None = None

    @property
    def constraint(self) -> Constraint:
        """What `version` allows. It has no terms if that is missing, computed or malformed."""
        return (self.version and Constraint.parse(self.version.string or "")) or Constraint()


class Locked(NamedTuple):
    """A provider in a lock file."""

    source: str
    version: str
    block: Block
    host: str | None = None


def read_requirements(settings: Iterable[Block]) -> dict[str, Requirement]:
    """The `required_providers` of `terraform` blocks, by local name. A later block overrides an earlier one."""
    found = {}
    for block in (inner for outer in settings for inner in outer.blocks_of("required_providers")):
        for name, attribute in block.attributes.items():
            value = attribute.value
            source, version = (
                (value.get("source"), value.get("version")) if isinstance(value, Object) else (None, value)
            )
            address = ProviderAddress.parse((source and source.string) or name)
            found[name] = Requirement(address.source, address.host, version)
    return found


def read_lock(file: File) -> list[Locked]:
    return [
        Locked(address.source, version, block, address.host)
        for block in file.blocks_of("provider")
        if block.labels and (address := ProviderAddress.parse(block.labels[0])) and (version := block.string("version"))
    ]
