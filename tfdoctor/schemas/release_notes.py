"""What schemas cannot say about a provider, read from the YAML beside its history."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tfdoctor.versions import Version

if TYPE_CHECKING:
    from tfdoctor.schemas.rewrites import Rewrites


class ReleaseNotes:
    """Keys are dotted paths that start with a subject, such as `data.aws_ami.owners`."""

    def __init__(self, data: Mapping[str, Any], rewrite_files: Iterable[Mapping[str, Any]] = ()) -> None:
        self.data = data
        self._rewrite_files = rewrite_files
        self._releases: dict[tuple[str, str], Version | None] = {}
        self.last_of_major = set(map(Version.parse, data.get("last_of_major", ())))
        """Indexed releases after which their major had no other."""
        self.beta_source: str | None = data.get("beta")
        """The sibling provider that has the same types, and more names."""
        self.guides = {int(first.partition(".")[0]): str(url) for first, url in data.get("guides", {}).items()}
        """The address of the guide for upgrading to each major."""
        self.advice: Mapping[str, str] = data.get("advice", {})
        """A sentence for someone who wrote the name."""

    @cached_property
    def rewrites(self) -> Rewrites:
        from tfdoctor.schemas.rewrites import Rewrites

        return Rewrites(self._rewrite_files)

    def added(self, key: str) -> Version | None:
        return self._release("added", key)

    def removed(self, key: str) -> Version | None:
        return self._release("removed", key)

    def _release(self, section: str, key: str) -> Version | None:
        if (section, key) not in self._releases:
            numbers = [number for number, keys in self.data.get(section, {}).items() if key in keys]
            self._releases[section, key] = Version.parse(numbers[-1]) if numbers else None
        return self._releases[section, key]
