"""The one notice that names the providers and releases which a check could not judge in full."""

from collections.abc import Iterable

from tfdoctor.semantics.releases import Releases
from tfdoctor.versions import Version

_START = "Not indexed, so checked only in part: "
_END = ". After `init`, `tfdoctor schema import` adds the installed releases."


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


def notice(gaps: Iterable[str]) -> str:
    return _START + ", ".join(sorted(set(gaps))) + _END


def merge_notices(notices: Iterable[str]) -> list[str]:
    """Each notice once, and those about gaps as one, which comes last."""
    unique = list(dict.fromkeys(notices))
    partial = [each for each in unique if each.startswith(_START)]
    gaps = [gap for each in partial for gap in each.removeprefix(_START).removesuffix(_END).split(", ")]
    return [each for each in unique if each not in partial] + ([notice(gaps)] if gaps else [])
