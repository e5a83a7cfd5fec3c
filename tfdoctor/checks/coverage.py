"""The one notice that names the providers and releases which a check could not judge in full."""

from collections.abc import Collection

from tfdoctor.semantics.releases import Releases
from tfdoctor.versions import Version


def gap(releases: Releases) -> str | None:
    """What the index lacks of a provider's releases, such as `hashicorp/aws 5.x after 5.92.0`. None if nothing."""
    history, source, constraint = releases.history, releases.selection.source, releases.constraint
    if history is None:
        return source
    if history.is_core:
        return None
    if constraint.exact:
        return None if constraint.exact in history.releases else f"{source} {constraint.exact}"
    limit = constraint.limit
    last = max((each for each in history.releases if limit is None or each < limit), default=None)
    if last is None:
        return f"{source} before {history.releases[0]}"
    within = f" {last.major}.x" if limit and last != history.releases[-1] else ""
    ends_with_major = last in history.notes.last_of_major and limit == Version(last.major + 1)
    return f"{source}{within} after {last}" if history.window(constraint).open and not ends_with_major else None


def notices(gaps: Collection[str]) -> list[str]:
    remedy = "After `init`, `tfdoctor schema import` adds the installed releases."
    return [f"Not indexed, so checked only in part: {', '.join(sorted(gaps))}. {remedy}"] if gaps else []
