"""The report as GitHub Actions annotations."""

from __future__ import annotations

import re
from pathlib import Path

from tfdoctor.model import Report
from tfdoctor.reports.annotations import Annotation, annotate, notices

_MOST = 10
"""GitHub shows this many annotations of each severity for a step, and drops the rest."""


def render(report: Report, root: Path) -> str:
    """Every cause gets an annotation before any gets a second. The rest are plain lines in the job's log."""
    ranked = sorted(annotate(report, root), key=lambda each: each.repeats)
    lines, overflow = [], []
    for severity in ("error", "warning"):
        same = [each for each in ranked if each.finding.severity == severity]
        room = _MOST - (severity == "warning" and bool(report.not_judged))
        lines += [_command(each) for each in same[:room]]
        overflow += [f"{severity}: {each.path}:{each.line}: {each.title}" for each in same[room:]]
    if overflow:
        lines.append(f"::notice title=tfdoctor::{len(overflow)} more findings are listed in this step's log.")
    for not_judged, command in ((True, "::warning title=Not judged::"), (False, "::notice title=tfdoctor::")):
        if texts := [each.text.replace("%", "%25") for each in notices(report) if each.not_judged == not_judged]:
            lines.append(command + "%0A".join(texts))
    # The runner takes its older form of command, `##[`, anywhere in a line.
    return "".join(re.sub(r"##(?=(vso)?\[)", "## ", line) + "\n" for line in lines + overflow)


def _command(annotation: Annotation) -> str:
    properties: dict[str, object] = {}
    if source := annotation.source:
        properties = {"file": annotation.path, "line": source.line, "endLine": source.end_line}
        if source.column and source.end_line in (None, source.line):
            properties |= {"col": source.column, "endColumn": source.end_column}
    properties["title"] = annotation.title
    listed = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items() if value)
    # A job's log shows the message without its title.
    message = "%0A".join(line.replace("%", "%25") for line in (annotation.title, *annotation.lines))
    return f"::{annotation.finding.severity} {listed}::{message}"


def _property(text: str) -> str:
    return text.replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
