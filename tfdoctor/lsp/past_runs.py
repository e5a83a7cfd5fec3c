"""The findings of past runs, which follow their text until it changes or a later run ends them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tfdoctor.lsp import expiry
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.file_watching import Watch
from tfdoctor.lsp.moving_findings import FindingMover, paths_in
from tfdoctor.lsp.positions import Text
from tfdoctor.model import Finding, Location, Report, Run

MOST_MARKED = 500
"""How many of a report's findings are marked. Each is moved and merged at every keystroke."""


class FolderReport(NamedTuple):
    """A report, with the folder that its paths are relative to."""

    directory: Path
    report: Report


@dataclass
class RunFinding:
    """A finding that still stands, with its places as they are in the editor."""

    finding: Finding
    origin: expiry.RunContext
    source: FolderReport
    checkable: bool = False
    """A check has found the same fault, so the check's silence means that it is mended."""
    mended: bool = False

    @property
    def is_error(self) -> bool:
        return self.finding.severity == "error" and self.finding.follows is None and not self.mended


class PastRuns:
    """`is_about_setup` says whether a finding in a folder is about a provider's or a backend's settings."""

    def __init__(self, documents: Documents, is_about_setup: Callable[[Path, Finding], bool]) -> None:
        self.standing: list[RunFinding] = []
        """Oldest first."""
        self.watch = Watch()
        self._documents, self._is_about_setup = documents, is_about_setup
        self._texts: dict[Path, Text] = {}
        """The version of each file that the standing findings refer to."""

    def add(self, source: FolderReport) -> None:
        """Take in a report that was made from the files on disk, and drop the findings that its runs end."""
        directory, report = source
        self.follow(*self._texts)
        failed = {finding.run for finding in report.findings if finding.severity == "error"}
        for index, run in enumerate(report.runs):
            self.standing = [
                each
                for each in self.standing
                if not expiry.ends(directory, run, each.finding, each.origin, failed=index in failed)
            ]
        self._documents.forget_saved()
        fresh = []
        for finding in _most_important(report.findings):
            run = Run() if finding.run is None else report.runs[finding.run]
            origin = expiry.RunContext.of(
                directory, run, about_setup=run.planned and self._is_about_setup(directory, finding)
            )
            # A mistyped `state show` says nothing lasting about the configuration, so its notification is enough.
            if not origin.is_aside or (finding.location and finding.location.path):
                fresh.append(RunFinding(finding, origin, source))
        for path in {path for each in fresh for path in paths_in(each.finding)}:
            self.watch.add(path)
            self._texts[path] = self._documents.text(path)
            fresh = _moved(fresh, path, self._documents.saved(path), self._texts[path])
        self.standing += fresh
        self._release_files()

    def follow(self, *paths: Path) -> None:
        """Move or drop findings after a change to these files."""
        for path in paths:
            if path in self._texts:
                before, self._texts[path] = self._texts[path], self._documents.text(path)
                self.standing = _moved(self.standing, path, before, self._texts[path])

    def discard(self, unwanted: Callable[[Finding], bool]) -> None:
        self.standing = [each for each in self.standing if not unwanted(each.finding)]

    def has_any_from(self, directory: Path) -> bool:
        return any(directory in (each.origin.typed_in, each.origin.folder) for each in self.standing)

    def error_count(self) -> int:
        """An error that several runs in one folder have met counts once."""
        errors = ((each.origin.folder, each.finding) for each in self.standing if each.is_error)
        return len({(folder, each.address, *_place(each), gist(each)) for folder, each in errors})

    def newest_failure(self) -> FolderReport | None:
        """The last report that has an error which still stands."""
        return next((each.source for each in reversed(self.standing) if each.is_error), None)

    def clear(self) -> None:
        self.standing = []
        self._release_files()

    def _release_files(self) -> None:
        needed = {path for each in self.standing for path in paths_in(each.finding)}
        self._texts = {path: self._texts[path] for path in needed}
        self.watch.keep(needed.__contains__)


def _place(finding: Finding) -> tuple[object, ...]:
    location = finding.location
    return (location.path or location.reported_path, location.line) if location else ()


def gist(finding: Finding) -> str:
    """What stays the same when two runs meet one fault, though a request id differs or lines were wrapped."""
    return finding.causes[0].title if finding.causes else "".join(f"{finding.summary}{finding.detail}".split())


def _most_important(findings: Sequence[Finding]) -> list[Finding]:
    """At most `MOST_MARKED`, in order. Errors go before warnings, and every place gets one before any gets two."""
    seen: Counter[Location | None] = Counter()
    ranks = []
    for finding in findings:
        ranks.append((finding.severity != "error", seen[finding.location]))
        seen[finding.location] += 1
    return [findings[index] for index in sorted(sorted(range(len(findings)), key=ranks.__getitem__)[:MOST_MARKED])]


def _moved(findings: Sequence[RunFinding], path: Path, before: Text, after: Text) -> list[RunFinding]:
    if before.string == after.string:
        return list(findings)
    mover = FindingMover(path, before, after)
    return [replace(each, finding=moved) for each in findings if (moved := mover.moved(each.finding))]
