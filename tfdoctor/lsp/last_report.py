"""Chooses what "Show the Last Report" shows, and writes it out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from tfdoctor.lsp.past_runs import FolderReport
from tfdoctor.reports import text
from tfdoctor.reports.layout import printable


class LastReport:
    """The last failure. After a success, the last failure whose errors still stand, or else the success itself.

    So a good `terraform fmt` does not hide the error that the status bar still counts.
    """

    def __init__(self) -> None:
        self._received: Sequence[FolderReport] = ()
        self._asked_for = False
        self._shown: Sequence[FolderReport] = ()

    def receive(self, reports: Sequence[FolderReport], *, asked_for: bool) -> None:
        """Takes the reports of one log or command line. One that the user `asked_for` is shown even if all is well."""
        self._received, self._asked_for = reports, asked_for

    def update(self, standing: FolderReport | None) -> bool:
        """`standing` is the newest report whose errors still stand. Returns whether the text has changed."""
        wanted = [each for each in self._received if each.report.failed or self._asked_for]
        before, self._shown = self._shown, wanted or ([standing] if standing else self._received[-1:])
        return list(map(id, before)) != list(map(id, self._shown))

    def render(self, label: Callable[[Path], str]) -> str:
        """`label` names a folder, for a command line that failed in several."""
        texts = [
            (f"In {printable(label(directory))}:\n\n" if len(self._shown) > 1 else "")
            + text.render(report, directory, text.Look(everything=True))
            for directory, report in self._shown
        ]
        return "\n".join(texts) or "No run has been explained yet.\n"
