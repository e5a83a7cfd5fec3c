"""What schemas cannot say about a provider, read from the YAML beside its history."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tfdoctor.versions import Version


class Replacement(NamedTuple):
    """What to use in place of a name."""

    names: tuple[str, ...]
    """Paths that start in the same block, or whole resource types."""
    same_value: bool = False
    """It is a plain rename."""
    values: Mapping[str, str] = {}
    """How literal values translate, both sides as HCL."""
    take: str = ""
    """The argument of the old block that gives the new argument its value."""
    flattened: bool = False
    """The names were the old block's own settings, and moved out to the block around it."""

    @property
    def inverts(self) -> bool:
        return self.values == {"true": "false", "false": "true"}


class ReleaseNotes:
    """Keys are dotted paths that start with a subject, such as `data.aws_ami.owners`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.last_of_major = set(map(Version.parse, data.get("last_of_major", ())))
        """Indexed releases after which their major had no other."""
        self.beta_source: str | None = data.get("beta", {}).get("source")
        """The sibling provider that has the same types, and the `beta_only` names too."""
        self.beta_only = frozenset[str](data.get("beta", {}).get("names", ()))
        self.guides = {int(first.partition(".")[0]): str(url) for first, url in data.get("guides", {}).items()}
        """The address of the guide for upgrading to each major."""
        self.advice: Mapping[str, str] = data.get("advice", {})
        """A sentence for someone who wrote the name."""

    def added(self, key: str) -> Version | None:
        return self._release("added", key)

    def removed(self, key: str) -> Version | None:
        return self._release("removed", key)

    def _release(self, section: str, key: str) -> Version | None:
        listing = [release for release, keys in self.data.get(section, {}).items() if key in keys]
        return Version.parse(listing[-1]) if listing else None

    def replacement(self, key: str) -> Replacement | None:
        if name := self.data.get("renamed", {}).get(key):
            return Replacement((name,), same_value=True)
        if names := self.data.get("flattened", {}).get(key):
            return Replacement(tuple(names), flattened=True)
        found = self.data.get("replaced", {}).get(key)
        if isinstance(found, dict):
            return Replacement((found["by"],), values=found.get("values", {}), take=found.get("take", ""))
        return Replacement(tuple(found)) if found else None
