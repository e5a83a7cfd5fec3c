"""The crashes, inconsistencies and hangs that providers' changelogs record as fixed, from kb/_providers/bugs/."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tfdoctor.storage import folders, shipped
from tfdoctor.versions import Version

FORMAT_VERSION = 1
NO_TYPE = "provider"
"""The type of a crash for which the changelog names none. Only its functions tell it."""


class FixedBug(NamedTuple):
    """One line of a changelog, for one type."""

    type: str
    """Such as `aws_instance` or `data.aws_ami`."""
    fixed: str
    """The first release without it."""
    kind: str
    """`crash`, `plan` or `result` (which was inconsistent), `inconsistent` (either of the two), or `hang`."""
    attributes: tuple[str, ...] = ()
    """Dotted paths."""
    operation: str | None = None
    """`create`, `read`, `update`, `delete` or `import`."""
    since: str | None = None
    """The first release with it, where the changelog says."""
    issue: int | None = None
    functions: tuple[str, ...] = ()
    """For a crash, the Go functions that the fix changed, such as `cdn.expandGeoFilters`."""

    @property
    def release(self) -> Version:
        return Version.parse(self.fixed) or Version(0)

    def is_in(self, release: Version) -> bool:
        return (Version.parse(self.since or "") or Version(0)) <= release < self.release


class BugList(NamedTuple):
    """Of one provider."""

    source: str
    repository: str
    bugs: tuple[FixedBug, ...]
    releases: tuple[tuple[str, str], ...]
    """The first and last of each run of releases whose changes were read."""

    def link(self, bug: FixedBug) -> str:
        # GitHub leads from an issue's address to a pull request of that number.
        return f"{self.repository}/issues/{bug.issue}" if bug.issue else f"{self.repository}/releases/tag/v{bug.fixed}"


def of_provider(name: str) -> BugList | None:
    """By the provider's type, such as `aws`, which may come from a log."""
    is_plain = re.fullmatch(r"[A-Za-z0-9-]{1,64}", name)
    data = shipped.load(folders.built_in_kb() / "_providers" / "bugs" / f"{name}.yaml") if is_plain else None
    return read(data) if data else None


def read(data: Mapping[str, Any]) -> BugList:
    bugs = (
        FixedBug(kind, **(written | {key: tuple(written.get(key, ())) for key in ("attributes", "functions")}))
        for kind, listed in data["types"].items()
        for written in listed
    )
    return BugList(data["source"], data["repository"], tuple(bugs), tuple(map(tuple, data["releases"])))
