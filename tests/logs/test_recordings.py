"""Output of the real tools. Most ran one configuration, whose output asks a map for a key that it lacks."""

from pathlib import Path

import pytest

from tfdoctor.logs import decode, read
from tfdoctor.model import Location

FIXTURES = Path(__file__).parent / "fixtures"
CLEAN = Path(__file__).parents[2] / "kb" / "_clean"


def recording(name):
    return read(decode([(FIXTURES / f"{name}.log").read_bytes()]))


@pytest.mark.parametrize(
    "name",
    [
        *(f"terraform-{release}-plan" for release in ("0.12.31", "0.13.7", "1.5.7", "1.15.5")),
        *(f"terraform-1.15.5-{form}" for form in ("stream", "debug", "debug-json")),
        "opentofu-1.11.5-plan",
    ],
)
def test_every_form_gives_the_same_problem(name):
    (run,), (problem,), notices, _ = recording(name)
    assert (run.tool, run.command, run.succeeded, notices) == (name.split("-")[0], "plan", False, ())
    assert problem.summary == "Invalid index"
    assert problem.detail == "The given key does not identify an element in this collection value."
    assert problem.location == Location("main.tf", 6, 25, 6, 34)
    assert problem.snippet.context == 'output "size"'
    assert problem.snippet.lines == ((6, '  value = "é-${var.sizes["large"]}"'),)
    assert problem.snippet.highlight == '["large"]'
    assert problem.snippet.values == ('var.sizes is object with 1 attribute "small"',)


def test_validate_json_counts_columns_in_code_points():
    (problem,) = recording("terraform-1.15.5-validate-json").problems
    assert (problem.location, problem.snippet.highlight) == (Location("main.tf", 2, 11, 2, 16), "inptu")


def test_old_errors_start_with_their_address():
    assert [problem.address for problem in recording("terraform-0.11.14-plan").problems] == [
        "output.first",
        "output.second",
    ]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("terragrunt-*.log")), ids=lambda path: path.stem)
def test_each_failing_unit_has_its_error_once(path):
    runs, problems, *_ = recording(path.stem)
    found = sorted((runs[p.run].unit.split("/")[-1], p.summary, p.occurrences, p.location.line) for p in problems)
    assert found == [("cache", "Invalid index", 1, 6), ("queue", "Invalid index", 1, 6)]
    assert all(runs[p.run].under_terragrunt and runs[p.run].command == "plan" for p in problems)


def test_a_killed_apply_names_what_it_was_creating():
    stalls = [problem for problem in recording("terraform-1.15.5-killed").problems if problem.kind != "unmarked"]
    assert [(stall.kind, stall.address) for stall in stalls] == [("stall", "terraform_data.seed")]


@pytest.mark.parametrize("path", sorted(CLEAN.glob("*.log")), ids=lambda path: path.stem)
def test_successes_and_other_tools_have_no_errors(path):
    runs, problems, *_ = read(decode([path.read_bytes()]))
    assert [problem for problem in problems if problem.kind != "unmarked"] == []
    if path.stem.startswith("terra"):
        assert [(run.command, run.succeeded) for run in runs] == [(path.stem.split("-")[1], True)]
