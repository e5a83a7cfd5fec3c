"""Every format says what was not judged, and carries the other notices."""

import json
from pathlib import Path

import pytest

from tfdoctor.model import Finding, Report
from tfdoctor.reports import github, gitlab, markdown, sarif, text
from tfdoctor.reports import json as json_report

ROOT = Path("/repo")
SKIPPED = "one file was skipped."
REPORT = Report(notices=("an entry is broken.",)).with_not_judged(SKIPPED)


def test_text_does_not_claim_success():
    assert text.render(REPORT, ROOT) == f"not judged: {SKIPPED}\nInconclusive\n"


def test_json_round_trip():
    document = json_report.document(REPORT)
    assert (document["notices"], document["not_judged"]) == (["an entry is broken.", SKIPPED], [SKIPPED])
    assert json_report.parse(document) == REPORT


def test_markdown():
    assert markdown.render(REPORT, ROOT) == (
        f"## tfdoctor: inconclusive\n\n- **Not judged:** {SKIPPED}\n- **Notice:** an entry is broken.\n"
    )


def test_github():
    assert github.render(REPORT, ROOT) == (
        f"::warning title=Not judged::{SKIPPED}\n::notice title=tfdoctor::an entry is broken.\n"
    )


def test_github_keeps_room_among_its_ten_warnings():
    report = REPORT._replace(findings=tuple(Finding("warning", letter * 9) for letter in "ghijklmnopqr"))
    warnings = [line for line in github.render(report, ROOT).splitlines() if line.startswith("::warning")]
    assert len(warnings) == 10
    assert warnings[-1].endswith(SKIPPED)


def test_gitlab():
    found = [(each["check_name"], each["description"]) for each in json.loads(gitlab.render(REPORT, ROOT))]
    assert found == [("not-judged", f"Not judged: {SKIPPED}"), ("notice", "Notice: an entry is broken.")]


def test_sarif():
    [invocation] = json.loads(sarif.render(REPORT, ROOT))["runs"][0]["invocations"]
    assert invocation["executionSuccessful"] is False
    assert invocation["toolExecutionNotifications"][0] == {"level": "warning", "message": {"text": SKIPPED}}


@pytest.mark.parametrize("renderer", [text, markdown, github, gitlab, sarif])
def test_a_file_name_stays_text(renderer):
    output = renderer.render(Report().with_not_judged("a\n::error::b\x1b[2J ##[group].tf was skipped."), ROOT)
    assert "\n::error" not in output
    assert "\x1b" not in output
    assert "##[" not in output
