"""A provider's indexed releases in order, and which of them speak for a constraint."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable
from functools import cache
from itertools import compress
from typing import NamedTuple

from tfdoctor.versions import Constraint, Version


class Window(NamedTuple):
    """The indexed releases that speak for those which a constraint allows."""

    constraint: Constraint
    releases: tuple[Version, ...]
    """Those that it allows, and the nearest one on each side where it reaches between two."""
    open: bool
    """It allows releases that no indexed one speaks for, which may have names that the history lacks."""
    foreign: bool
    """All that it allows is older than the index or in a newer major, so nothing about it is certain."""
    mask: int
    """`releases` as bits: bit n stands for `Timeline.releases[n]`."""
    allowed: int
    """The bits of those that the constraint itself allows."""


class Change(NamedTuple):
    """The release in which something happened, or the first indexed one that shows it."""

    release: Version
    exact: bool

    def __str__(self) -> str:
        return f"{'in' if self.exact else 'by'} {self.release}"


class Timeline:
    """A set of releases is a bit mask, so that a look-up costs the same however many releases are indexed."""

    def __init__(self, releases: Iterable[Version], last_of_major: Collection[Version | None], is_core: bool) -> None:
        self.releases = tuple(sorted(releases))
        self.is_core = is_core
        """It describes the language itself, and its releases are the engine's."""
        self._last_of_major = last_of_major
        self._bits = {release: 1 << index for index, release in enumerate(self.releases)}
        self.window = cache(self._window)

    def releases_in(self, mask: int) -> list[Version]:
        return list(compress(self.releases, map("1".__eq__, f"{mask:b}"[::-1])))

    def _window(self, constraint: Constraint) -> Window:
        lowest, limit = constraint.lowest, constraint.limit
        start, end = bisect_left(self.releases, lowest), bisect_left(self.releases, limit) if limit else None
        releases = [release for release in self.releases[start:end] if constraint.allows(release)]
        allowed = sum(self._bits[release] for release in releases)
        below = max(self.releases[: bisect_right(self.releases, lowest)], default=None)
        above = min(self.releases[end:], default=None) if limit else None
        last = releases[-1] if releases else below
        is_open = below is None
        if below and below != lowest and not (below in self._last_of_major and below.major < lowest.major):
            releases.insert(0, below)
        if not (last and limit and limit <= self._successor(last)):
            # A name can come and go between the last indexed release of one major and the next major.
            is_open |= above is None or (last is not None and lowest.major <= last.major < above.major)
            releases += [above] if above else []
        foreign = lowest.major > self.releases[-1].major or (limit is not None and limit <= self.releases[0])
        mask = sum(self._bits[release] for release in set(releases))
        return Window(constraint, tuple(releases), is_open, foreign or not releases, mask, allowed)

    def _successor(self, release: Version) -> Version:
        """The lowest number that the next release can have."""
        if self.is_core:
            return next((each for each in self.releases if each > release), Version(release.major, release.minor + 1))
        if release in self._last_of_major:
            return Version(release.major + 1)
        return release._replace(patch=release.patch + 1)

    def change(self, release: Version, exact: Version | None = None) -> Change:
        """For what is first seen in the indexed `release`. A known `exact` release counts if it is in the same gap."""
        before = max(self.releases[: bisect_left(self.releases, release)], default=None)
        if exact and exact <= release and (before is None or before < exact):
            return Change(exact, True)
        if before is None:
            return Change(release, False)
        # Few patches change a schema, and most are indexed. For the text alone, 5.31.0 counts as next after 5.30.x.
        return Change(release, release in (self._successor(before), Version(before.major, before.minor + 1)))
