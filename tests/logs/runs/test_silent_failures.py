"""Logs that show a failure without its error, and logs that only seem to."""

import importlib
from pathlib import Path

import pytest

import tfdoctor

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLAN = "Plan: 1 to add, 0 to change, 0 to destroy.\n"
INIT = "Initializing the backend...\n\nTerraform has been successfully initialized!\n"
APPLIED = f"{PLAN}a_b.c: Creating...\na_b.c: Creation complete after 1s\nApply complete! Resources: 1 added.\n"
DETAILED = f"$ terraform plan -detailed-exitcode\n{PLAN}"


@pytest.fixture
def causes(tmp_path):
    def explain(text):
        report = tfdoctor.explain_text(text, directory=tmp_path)
        return [finding.causes[0].id if finding.causes else finding.summary for finding in report.findings]

    return explain


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("init", "unfinished"),
        ("approval", "prompt"),
        ("postcondition", "unfinished"),
        ("provisioner", "unfinished"),
        ("test", "tests"),
        ("opentofu-test", "tests"),
        ("terragrunt", "units"),
    ],
)
def test_the_standard_output_of_a_real_failure_says_that_standard_error_is_missing(name, cause, tmp_path):
    report = tfdoctor.explain_file(FIXTURES / "stdout" / f"{name}.log", directory=tmp_path)
    (finding,) = report.findings
    assert (report.failed, finding.entry, finding.causes[0].id) == (True, "ci/error-not-in-log", cause)
    assert "standard error" in finding.causes[0].explanation


@pytest.mark.parametrize("start", ["$ terraform plan\n", "a_b.c: Refreshing state... [id=1]\n", DETAILED, INIT])
@pytest.mark.parametrize(
    "ending",
    [
        "exit status 1",
        "##[error]Process completed with exit code 1.",
        "Cleaning up project directory\nERROR: Job failed: exit code 1",
        "ERROR: script returned exit code 1",
        "##[error]Bash exited with code '1'.",
        "make: *** [Makefile:4: plan] Error 1\nError: Process completed with exit code 2.",
    ],
)
def test_a_status_after_terraform_is_a_failure(start, ending, causes):
    assert causes(f"{start}\n{ending}\n") == ["status"]


@pytest.mark.parametrize(
    "text",
    [
        f"{DETAILED}exit status 2\n",
        f"{DETAILED}::debug::Terraform exited with code 2.\n",
        f"{PLAN}exit code 0\n",
        f"{APPLIED}Error: Process completed with exit code 1.\n",
        f"{PLAN}\nSaved the plan to: p\n\nError: Process completed with exit code 1.\n",
        f"{PLAN}\n2 policies were violated\nERROR: Job failed: exit code 1\n",
        f"$ terraform plan\n{PLAN}$ ./notify.sh\nexit status 1\n",
        "a_b.c: Creating...\na_b.c (local-exec): exit status 1\nApply complete! Resources: 1 added.\n",
        "❯❯ Run Summary  2 units  1s\n   Succeeded    2\n",
        "a.tftest.hcl... pass\n\nSuccess! 2 passed, 0 failed.\n",
        f"terraform init\nterraform apply\n{INIT}{APPLIED}",
    ],
)
def test_what_is_no_failure_of_terraforms(text, causes):
    assert causes(text) == []


def test_a_job_that_failed_on_status_two_is_told_that_the_plan_succeeded(tmp_path):
    report = tfdoctor.explain_text(f"{DETAILED}ERROR: Job failed: exit code 2\n", directory=tmp_path)
    assert ([each.entry for each in report.findings], report.runs[0].succeeded) == (["ci/detailed-exit-code"], True)


def test_a_failed_unit_is_not_taken_for_the_one_that_succeeded(tmp_path):
    report = tfdoctor.explain_file(FIXTURES / "stdout" / "terragrunt.log", directory=tmp_path)
    assert report.runs[report.findings[0].run].unit is None


def test_a_sign_adds_nothing_to_an_error(causes):
    assert causes("Planning failed. Terraform encountered an error.\n$ cat errors.txt\n╷\n│ Error: Odd\n╵\n") == ["Odd"]
    assert causes("$ terraform plan\nERROR: Job failed: exit code 137\n") == ["memory"]


def test_text_that_may_be_the_error_is_shown_instead_of_being_called_missing(causes):
    assert causes("$ terraform plan\nthe ledger cannot be reached\n\nexit status 1\n") == [
        "the ledger cannot be reached"
    ]


@pytest.mark.parametrize(
    "log", ["\x1b[31mopen a.json: it is odd\x1b[0m\x1b[0m", "$ tofu state push a.json\nopen a.json: it is odd"]
)
def test_an_error_with_no_headline(log, causes):
    assert causes(f"{log}\n") == ["open a.json: it is odd"]


@pytest.mark.parametrize("path", sorted((FIXTURES / "prompts").iterdir()), ids=lambda path: path.stem)
def test_a_real_prompt_that_was_declined_or_interrupted_is_no_failure(path, tmp_path):
    report = tfdoctor.explain_file(path, directory=tmp_path)
    assert (report.findings, report.runs[-1].cancelled, report.runs[-1].succeeded) == ((), True, False)


def test_a_job_that_hung_on_a_prompt_is_a_failure(causes):
    assert causes("$ terraform plan\nvar.zone\n  Enter a value:\n") == ["waiting"]
    assert causes("var.zone\n  Where the cluster runs\n\n  Enter a value: \n") == ["waiting"]
    stopped = "var.zone\n  Enter a value:\nError: The operation was canceled.\nInterrupt received.\n\n"
    assert causes(f"$ terraform plan\n{stopped}Error: No value for required variable\n") != []


def test_an_answered_prompt_is_not_waited_on(causes):
    assert causes(f"var.zone\n  Enter a value:\n\n{PLAN}a_b.c: Creating...\n") == ["unfinished"]
    assert causes(f"var.zone\n  Where it runs\n\n  Enter a value: b\n\n{PLAN}a_b.c: Creating...\n") == ["unfinished"]


def test_an_error_after_declining_still_counts(causes):
    assert causes("  Enter a value: no\n\nApply cancelled.\n╷\n│ Error: The lock is odd\n╵\n") == ["The lock is odd"]


@pytest.mark.parametrize("name", ["text", "markdown", "json", "github", "gitlab", "sarif"])
def test_text_with_no_sign_of_terraform_is_called_that(name, tmp_path):
    report = tfdoctor.explain_text("npm ERR! cannot read /home/kim/terraform/a\nexit status 1\n", directory=tmp_path)
    shown = importlib.import_module(f"tfdoctor.reports.{name}").render(report, tmp_path)
    assert (report.no_sign_of_terraform, report.failed, report.inconclusive) == (True, False, False)
    assert "Terraform, OpenTofu or Terragrunt" in shown
    assert "no errors found" not in shown.lower()


@pytest.mark.parametrize(
    "text",
    [
        PLAN,
        "$ tofu state list\na_b.c\n",
        "  # a_b.c will be created\n",
        "2024-03-04T09:12:01.101Z [DEBUG] *terraform.Node\n",
    ],
)
def test_signs_of_terraform(text, tmp_path):
    assert tfdoctor.explain_text(text, directory=tmp_path).notices == ()


INVALID = '{\n  "format_version": "1.0",\n  "valid": false,\n  "error_count": 1,\n  "diagnostics": [\n    {\n'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (INVALID, ["validate"]),
        (INVALID.partition('  "error_count')[0], ["validate"]),
        (f'{INVALID}      "severity": "error",\n', ["validate"]),
        ('{"format_version":"1.0","valid":false,"error_count":1,"warn', ["validate"]),
        ('{\n  "user": "ann",\n  "valid": false,\n  "days": 3\n}\n', []),
    ],
)
def test_validate_as_json_that_is_cut_before_its_errors_is_a_failure(causes, text, expected):
    assert causes(text) == expected


def test_validate_as_json_with_its_error_has_only_that_finding(causes):
    assert causes(f'{INVALID}"severity": "error", "summary": "Belt stopped", "detail": ""}}]}}') == ["Belt stopped"]
