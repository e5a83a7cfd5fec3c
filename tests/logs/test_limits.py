"""Very large logs."""

import sys

import pytest

from tfdoctor.logs import limits, read
from tfdoctor.logs.input import scanning


def test_a_long_line_is_cut_and_the_next_is_read():
    _, problems, (notice,), _ = read(["x" * 100_000] * 30 + ["\nError: No\n"])
    assert [(p.summary, p.log_line) for p in problems if p.kind == "diagnostic"] == [("No", 2)]
    assert "1 very long line" in notice


def test_only_so_many_problems_are_kept(monkeypatch):
    monkeypatch.setattr(limits, "PROBLEMS", 5)
    _, problems, (notice,), _ = read(f"Error: No {number}\n\n" for number in range(9))
    assert [problem.summary for problem in problems] == [f"No {number}" for number in range(5)]
    assert "at most 5 problems" in notice


@pytest.mark.parametrize("with_hyperscan", [True, False])
def test_skipping_loses_nothing_that_matters(monkeypatch, with_hyperscan):
    if not with_hyperscan:
        monkeypatch.setitem(sys.modules, "hyperscan", None)
    noise = "2024-03-04T09:12:01.101Z [TRACE] dag/walk: visiting a vertex\n" * 300
    middle = (
        "2024-03-04T09:12:01.101Z [INFO]  Terraform version: 1.9.0\n" + noise
        + "2024-03-04T09:12:01.101Z [DEBUG] DEBUG: Response q/Make Details:\n"
        + "---[ RESPONSE ]---\nHTTP/1.1 403 No\n\nNever\n"
        + noise + "2024-03-04T09:12:01.101Z [DEBUG] A Watched Thing\n" + noise
        + "╷\n│ Error: No\n│ \n│   on main.tf line 4:\n│    4: é\n│ \n│ Why.\n╵\n"
    )  # fmt: skip
    text = noise + middle + noise
    whole = read([text], ["watched thing"])
    monkeypatch.setattr(scanning, "BLOCK", 1000)
    assert read([text], ["watched thing"]) == whole
    run = whole.runs[-1]
    assert (run.version, len(run.replies), len(run.watched_lines), whole.problems[0].detail) == ("1.9.0", 1, 1, "Why.")


@pytest.mark.parametrize("block", [1000, 100_000])
@pytest.mark.parametrize("filler", ["╷\n", "Warning: x\n", "$ terraform plan\n", "panic: x\n"])
def test_past_the_limit_of_work_only_the_end_is_read(monkeypatch, filler, block):
    monkeypatch.setattr(limits, "WORK", 200)
    monkeypatch.setattr(limits, "LAST_LINES", 10)
    monkeypatch.setattr(scanning, "BLOCK", block)
    _, problems, (notice,), _ = read(["Error: First\n\n\n\n", filler * 5000, "\nError: Last"])
    assert {("First", 1), ("Last", 5006)} <= {(problem.summary, problem.log_line) for problem in problems}
    assert notice.endswith("to 4,996 were skipped")


def _plans(warning):
    """Sixty units of `terragrunt run --all plan`, of which the fiftieth fails."""
    plan = ['  + resource "a_b" "c" {', '      + metric = "Errors"', '      + text   = "Error rate"', "    }"] * 60
    error = ["╷", "│ Error: No", "│ ", "│   on main.tf line 4:", "│    4: x", "│ ", "│ Why.", "╵"]
    return [
        f"09:12:01.101 STDOUT [live/u{unit}] tofu: {text}\n"
        for unit in range(60)
        for text in (*warning, *plan, *(error if unit == 50 else ()))
    ]


@pytest.mark.parametrize(
    ("warning", "whole"),
    [((), True), (("╷", "│ Warning: Old", "│ ", "│ Why.", "╵"), True), (("", "Warning: Old", "", "Why.", ""), False)],
)
def test_long_plans_hide_no_error(monkeypatch, warning, whole):
    monkeypatch.setattr(limits, "WORK_ON_ALL", 6000)
    monkeypatch.setattr(limits, "WORK", 8000)
    monkeypatch.setattr(scanning, "BLOCK", 3000)
    runs, problems, notices, _ = read(_plans(warning))
    errors = [(p.summary, p.detail, runs[p.run].unit) for p in problems if p.severity == "error"]
    assert errors == [("No", "Why.", "live/u50")]
    assert [notice.endswith("only errors were looked for") for notice in notices] == ([] if whole else [True])


def test_a_limit_of_work_that_is_reached_near_the_end_loses_nothing(monkeypatch):
    text = "".join(f"Error: No {number}\n\n" for number in range(50))
    whole = read([text])
    monkeypatch.setattr(limits, "WORK", 100)
    assert read([text]) == whole


@pytest.mark.parametrize("separator", ["\r", "\\n"])
def test_of_very_many_lines_in_one_the_first_and_last_are_read(monkeypatch, separator):
    monkeypatch.setattr(limits, "PACKED_LINES", 10)
    _, problems, (notice,), _ = read([separator.join(f"Error: No {number}" for number in range(100))])
    assert [problem.summary for problem in problems] == [f"No {number}" for number in (*range(6), *range(95, 100))]
    assert "1 very long line" in notice
