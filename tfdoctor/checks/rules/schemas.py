"""Arguments, blocks, types and attributes that the language, a provider or a module's outputs do not have."""

from __future__ import annotations

from collections.abc import Iterator

from tfdoctor.checks import conformance, coverage, reading
from tfdoctor.checks.context import Context
from tfdoctor.checks.levels import Levels
from tfdoctor.model import Problem
from tfdoctor.semantics.releases import Releases
from tfdoctor.versions import Version
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    levels = Levels(module, context.schemas, context.toolchain)
    yield from conformance.problems(levels)
    yield from reading.problems(levels)
    if gaps := list(filter(None, map(_gap, levels.providers.values()))):
        context.notices = coverage.merge_notices([*context.notices, coverage.notice(gaps)])


def _gap(releases: Releases) -> str | None:
    history, version = releases.history, releases.constraint.exact
    if history is None:
        return releases.selection.source
    if history.is_core:
        return None
    if version:
        return None if version in history.releases else f"{releases.selection.source} {version}"
    window = history.window(releases.constraint)
    limit = releases.constraint.limit
    last = max((each for each in history.releases if limit is None or each < limit), default=None)
    if last is None:
        return f"{releases.selection.source} before {history.releases[0]}"
    within = f" {last.major}.x" if limit and last != history.releases[-1] else ""
    covered = not window.open or (last in history.notes.last_of_major and limit == Version(last.major + 1))
    return None if covered else f"{releases.selection.source}{within} after {last}"
