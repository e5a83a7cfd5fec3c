"""The report as GitLab Code Quality."""

from __future__ import annotations

import hashlib
from pathlib import Path

from tfdoctor.model import Report
from tfdoctor.reports.annotations import Annotation, Notice, annotate, as_json, notices

_SEVERITIES = {"error": "major", "warning": "minor"}


def render(report: Report, root: Path) -> str:
    return as_json([*map(_finding, annotate(report, root)), *map(_notice, notices(report))])


def _finding(annotation: Annotation) -> dict[str, object]:
    """GitLab shows only `description`, as plain text, so the advice is in it."""
    return {
        "description": " ".join((f"{annotation.title.rstrip('.')}.", *map(str.strip, annotation.lines))),
        "check_name": annotation.rule,
        "fingerprint": annotation.fingerprint,
        "severity": _SEVERITIES[annotation.finding.severity],
        "location": {"path": annotation.path, "lines": {"begin": annotation.line}},
    }


def _notice(notice: Notice) -> dict[str, object]:
    """The format has only findings, each with a path, so a notice is one about the whole repository."""
    return {
        "description": f"{'Not judged' if notice.not_judged else 'Notice'}: {notice.text}",
        "check_name": "not-judged" if notice.not_judged else "notice",
        "fingerprint": hashlib.sha256(notice.text.encode()).hexdigest()[:32],
        "severity": "minor" if notice.not_judged else "info",
        "location": {"path": ".", "lines": {"begin": 1}},
    }
