"""The functions of the public Python interface; docs/interfaces.md describes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tfdoctor import sources
from tfdoctor.doctor import Doctor, directory_for
from tfdoctor.errors import TfdoctorError
from tfdoctor.masking.report import without_withheld_edits
from tfdoctor.model import Report
from tfdoctor.reports.json import document

AnyPath = str | PathLike[str]


class InconclusiveError(TfdoctorError):
    """A check found no error, but could not judge everything. `report` has what it did find."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        return " ".join(self.report.not_judged)


def explain_file(
    path: AnyPath, *, directory: AnyPath = ".", kb: Iterable[AnyPath] = (), assume: Mapping[str, str] | None = None
) -> Report:
    """Explain the log in a file. `directory` is where Terraform ran."""
    text = sources.text_chunks(str(path), sources.byte_chunks(Path(path)))
    return without_withheld_edits(_doctor(directory, kb, assume).explain([(str(path), text)]))


def explain_text(
    text: str, *, directory: AnyPath = ".", kb: Iterable[AnyPath] = (), assume: Mapping[str, str] | None = None
) -> Report:
    """Explain the log in a string. `directory` is where Terraform ran."""
    chunks = sources.text_chunks("the text", [text.encode(errors="replace")])
    return without_withheld_edits(_doctor(directory, kb, assume).explain([("text", chunks)]))


def check(path: AnyPath = ".", *, kb: Iterable[AnyPath] = (), assume: Mapping[str, str] | None = None) -> Report:
    """Find faults in a file, or in the source under a folder."""
    report = without_withheld_edits(_doctor(directory_for([Path(path)]), kb, assume).check([Path(path)]))
    if report.inconclusive:
        raise InconclusiveError(report)
    return report


def to_json(report: Report) -> dict[str, Any]:
    """The document that `--format json` prints."""
    return document(report)


def _doctor(directory: AnyPath, kb: Iterable[AnyPath], assume: Mapping[str, str] | None) -> Doctor:
    return Doctor(Path(directory), kb=[Path(folder) for folder in kb], assume=assume)
