"""What moving to another release of a provider would take."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain

from tfdoctor.checks.levels import Levels
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.model import Location
from tfdoctor.schemas import Change, NameRecord, Schemas
from tfdoctor.semantics.releases import Releases
from tfdoctor.workspace import Module, Toolchain


def back(item: NameRecord | None, change: Change) -> dict[str, str | None]:
    """For what a release dropped: the constraint that stays before it, and the guide for getting past it."""
    if item is None:
        return {}
    release = change.release
    before = max((each for each in item.shapes if each < release), default=release)
    if before.major < release.major and (not change.exact or release.minor == 0):
        return {"constraint": f"~> {before.major}.0", "guide": item.history.notes.guide(release.major)}
    return {"constraint": f"< {release}" if change.exact else f"<= {before}"}


def forward(setting: Setting, releases: Releases, change: Change) -> dict[str, str | None]:
    """For what a later release brings: a constraint that has it, and what else would stop working there."""
    target, history, site = change.release, releases.history, setting.site
    fields: dict[str, str | None] = {"constraint": f"~> {target.major}.{target.minor}", "target": str(target)}
    if site is None or history is None:
        return fields
    required = releases.selection.required
    newer = [each for each in history.releases if each >= target]
    allowed = [each for each in (target, *newer) if required.allows(each)]
    fields["held_by"] = "constraint" if not allowed else "lock" if releases.selection.locked else None
    # `init -upgrade` takes the newest release that is allowed, not the first that would do.
    landing = max(allowed or [each for each in newer if each.major == target.major], default=target)
    if landing.major > releases.constraint.lowest.major:
        modules = tuple(dict.fromkeys(module for root in site.module.roots() for _, module in root.tree()))
        upgraded = setting.toolchain.assuming({releases.selection.name: str(landing)})
        before, after = (_faults(modules, setting.case.schemas, each) for each in (setting.toolchain, upgraded))
        count = len(after - before)
        fields["landing"] = str(landing)
        fields["breaks"] = f"{count} other place{'s' * (count != 1)}" if count else None
        fields["guide"] = history.notes.guide(landing.major)
    return fields


@lru_cache(maxsize=4)
def _faults(modules: tuple[Module, ...], schemas: Schemas, toolchain: Toolchain) -> set[tuple[Location | None, str]]:
    """Cached because each finding of one provider asks the same. A changed module is a new object, so a new key."""
    from tfdoctor.checks import conformance, reading

    every = (Levels(module, schemas, toolchain) for module in modules)
    problems = chain.from_iterable(chain(conformance.problems(each), reading.problems(each)) for each in every)
    return {(problem.location, problem.detail) for problem in problems}
