"""Merges the findings of checks and of runs, and publishes those of each file that changed."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from tfdoctor.lsp import wording
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.past_runs import RunFinding, gist
from tfdoctor.model import Finding

_CERTAINTY = {"possible": 1, "likely": 2, "confirmed": 3}
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class Underline(NamedTuple):
    """A finding as the editor underlines it."""

    finding: Finding
    failed_in: tuple[Path, ...] = ()
    """The folders whose runs met it. Several Terragrunt units or roots can fail on one line of a shared module."""

    def met_in(self, folder: Path) -> "Underline":
        return self._replace(failed_in=tuple(sorted({*self.failed_in, folder})))


ByFile = dict[Path, list[Underline]]


def merge(checked: Iterable[Finding], of_runs: Sequence[RunFinding], checked_folders: Collection[Path]) -> ByFile:
    """One mark for each fault. A run's finding is noted as mended when a check saw it too, and has stopped."""
    lines: dict[tuple[Path, int], list[Underline]] = {}
    for finding in checked:
        if finding.location and finding.location.path:
            here = lines.setdefault((finding.location.path, finding.location.line), [])
            here += [] if Underline(finding) in here else [Underline(finding)]
    from_checks = {line: [mark.finding for mark in marks] for line, marks in lines.items()}
    positions: dict[Hashable, int] = {}
    # The newest run speaks for a fault that several have met.
    for each in reversed(of_runs):
        finding, location, folder = each.finding, each.finding.location, each.origin.folder
        if not location or not location.path:
            continue
        line = location.path, location.line
        here = lines.setdefault(line, [])
        twin = next((at for at, other in enumerate(from_checks.get(line, ())) if _same_fault(finding, other)), None)
        if twin is not None:
            each.checkable, each.mended = True, False
            surer = max(here[twin].finding, finding, key=_certainty)
            here[twin] = here[twin]._replace(finding=surer).met_in(folder)
        elif each.checkable and location.path.parent in checked_folders:
            each.mended = True
        elif not each.mended:
            # Another folder shares a mark only for the very same message, since its values may differ.
            identities = ((line, folder, gist(finding)), (line, finding.summary, finding.detail))
            at = next((positions[identity] for identity in identities if identity in positions), len(here))
            here += [Underline(finding)] if at == len(here) else []
            here[at] = here[at].met_in(folder)
            positions |= dict.fromkeys(identities, at)
    files: ByFile = {}
    for (path, _), marks in sorted(lines.items()):
        if marks:
            files.setdefault(path, []).extend(marks)
    return files


def _same_fault(finding: Finding, other: Finding) -> bool:
    """Whether a run's finding and a check's on the same line are one fault. Their details are worded differently."""
    if finding.summary != other.summary and not (finding.entry and finding.entry == other.entry):
        return False
    (start, end), (other_start, other_end) = _columns(finding), _columns(other)
    return start <= other_end and other_start <= end


def _columns(finding: Finding) -> tuple[int, float]:
    location = finding.location
    assert location
    end = location.end_column if location.end_line == location.line else None
    return location.column or 1, end or float("inf")


def _certainty(finding: Finding) -> int:
    return _CERTAINTY[finding.causes[0].confidence] if finding.causes else 0


def diagnostic(mark: Underline, documents: Documents) -> types.Diagnostic:
    finding = mark.finding
    where = finding.location and documents.locate(finding.location)
    assert where
    related = [
        types.DiagnosticRelatedInformation(place, each.message)
        for each in finding.related
        if (place := documents.locate(each.location))
    ]
    # The folder goes without saying when it is the file's own.
    own = finding.location and finding.location.path and (finding.location.path.parent,)
    folders = [] if mark.failed_in == own else list(map(documents.label, mark.failed_in))
    return types.Diagnostic(
        range=where.range,
        message=wording.message(finding, folders),
        severity=_SEVERITIES[finding.severity],
        code=finding.entry,
        source="tfdoctor",
        related_information=related or None,
    )


class Publisher:
    """Sends a file's diagnostics to the client when they differ from those that it has."""

    def __init__(self, server: LanguageServer, documents: Documents) -> None:
        self._server, self._documents = server, documents
        self.shown: ByFile = {}

    def publish(self, files: ByFile, even_if_unchanged: Collection[Path]) -> None:
        """`even_if_unchanged` are files that the client must hear about even if their findings are as before."""
        before, self.shown = self.shown, files
        for path in sorted({*before, *files, *even_if_unchanged}):
            if path in even_if_unchanged or before.get(path) != files.get(path):
                document = self._documents.open.get(path)
                found = [diagnostic(mark, self._documents) for mark in files.get(path, ())]
                params = types.PublishDiagnosticsParams(self._documents.uri(path), found, document and document.version)
                self._server.text_document_publish_diagnostics(params)
