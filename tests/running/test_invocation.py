import pytest

from tfdoctor.model import Crash, Finding, Report, Run
from tfdoctor.running import with_outcome, working_directory


@pytest.mark.parametrize("flags", [["-chdir=a"], ["--working-dir", "a"], ["--terragrunt-working-dir=a"]])
def test_the_working_directory_follows_the_flags(tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    assert working_directory(["tool", *flags, "plan"]) == tmp_path
    (tmp_path / "a").mkdir()
    assert working_directory(["tool", *flags, "plan"]) == tmp_path / "a"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("tofu fmt", Run(tool="opentofu", command="fmt", arguments=("fmt",), succeeded=True)),
        (
            "env A=b /bin/terraform1.5.7 -chdir=x plan",
            Run("terraform", None, "plan", ("-chdir=x", "plan"), succeeded=True),
        ),
        (
            "terragrunt run --all -- apply",
            Run("terragrunt", None, "apply", ("run", "--all", "--", "apply"), under_terragrunt=True, succeeded=True),
        ),
        ("tofu apply -destroy", Run("opentofu", None, "destroy", ("apply", "-destroy"), succeeded=True)),
        ("./deploy plan", Run(succeeded=True)),
    ],
)
def test_a_silent_success_is_still_a_run(typed, expected):
    assert with_outcome(Report(), typed.split(), 0).runs == (expected,)


@pytest.mark.parametrize(
    ("flag", "status", "crash", "failed"),
    [
        ("-detailed-exitcode", 2, None, False),
        ("-detailed-exitcode", 2, Crash("panic: x", 1), True),
        ("-detailed-exitcode", 1, None, True),
        ("-input=false", 2, None, True),
        ("-input=false", None, None, True),
        ("-input=false", 0, None, False),
    ],
)
def test_the_status_outranks_the_text(flag, status, crash, failed):
    report = Report((Run(crash=crash),), (Finding("error", "x", run=0),))
    assert with_outcome(report, ["tofu", "plan", flag], status).failed == failed


def test_a_flags_value_is_not_taken_for_the_folder(tmp_path):
    (tmp_path / "a").mkdir()
    assert working_directory(["terraform", "plan", "-out", "-chdir=a"], tmp_path) == tmp_path
