"""Whether a failure of evaluation is an error, a warning or nothing depends on the runs that are known to meet it."""

import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.doctor import Doctor

READS = 'variable "size" {{ {} }}\nlocals {{\n  cpus = {{ small = 1 }}[var.size]\n}}\n'
NO_DEFAULT, BAD_DEFAULT = READS.format(""), READS.format('default = "huge"')
SET_ELSEWHERE = 'terraform {\n  backend "local" {}\n}\nvariable "stage" {}\n'
BAD, GOOD = 'size = "huge"\n', 'size = "small"\n'


def call(arguments):
    return f'module "app" {{\n  source = "./app"\n  {arguments}\n}}\n'


def unit(size):
    return f'terraform {{ source = "../app" }}\ninputs = {{ size = "{size}" }}\n'


@pytest.mark.parametrize(
    ("files", "severity", "origin"),
    [
        ({"main.tf": NO_DEFAULT, "terraform.tfvars": BAD}, "error", "terraform.tfvars"),
        ({"main.tf": NO_DEFAULT, "terraform.tfvars": GOOD, "z.auto.tfvars": BAD}, "error", "z.auto.tfvars"),
        ({"main.tf": BAD_DEFAULT}, "warning", "main.tf"),
        ({"main.tf": READS.format('default = ""')}, "warning", "main.tf"),
        ({"main.tf": SET_ELSEWHERE + BAD_DEFAULT}, "warning", "main.tf"),
        ({"main.tf": NO_DEFAULT, "env/test.tfvars": GOOD, "env/live.tfvars": BAD}, "warning", "env/live.tfvars"),
        ({"main.tf": NO_DEFAULT, "terraform.tfvars": BAD, "live.tfvars": GOOD}, "warning", "terraform.tfvars"),
        ({"main.tf": call(BAD), "app/main.tf": NO_DEFAULT}, "error", "main.tf"),
        ({"main.tf": call(""), "app/main.tf": BAD_DEFAULT}, "error", "app/main.tf"),
        ({"live/terragrunt.hcl": unit("huge"), "app/main.tf": NO_DEFAULT}, "error", "live/terragrunt.hcl"),
    ],
)
def test_severity_and_origin(tmp_path, files, severity, origin):
    workspace_of(tmp_path, files)

    (finding,) = Doctor(tmp_path).check([tmp_path]).findings

    assert (finding.summary, finding.severity) == ("Invalid index", severity)
    assert finding.related[0].location.reported_path == origin
    assert any(each.message.startswith("it fails") for each in finding.related) == (severity == "warning")


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": NO_DEFAULT},
        {"main.tf": SET_ELSEWHERE + READS.format('default = ""')},
        {"main.tf": BAD_DEFAULT, "terraform.tfvars": GOOD},
        {"main.tf": NO_DEFAULT, "terraform.tfvars": BAD, "a.auto.tfvars": GOOD},
        {"main.tf": NO_DEFAULT, "example.tfvars": BAD},
        {"main.tf": BAD_DEFAULT, "examples/README.md": ""},
        {"modules/app/main.tf": BAD_DEFAULT},
        {"main.tf": call(f"count = 0\n{BAD}"), "app/main.tf": NO_DEFAULT},
        {"main.tf": 'variable "on" {}\n' + call(f"count = var.on ? 1 : 0\n{BAD}"), "app/main.tf": NO_DEFAULT},
        {
            "main.tf": call("size = null"),
            "app/main.tf": READS.format("").replace("{  }", '{\n default = "small"\n nullable = false\n}'),
        },
        {"live/terragrunt.hcl": unit("small"), "app/main.tf": BAD_DEFAULT},
        {
            "live/terragrunt.hcl": 'terraform { source = "../app" }',
            "live/policy.json": "{}",
            "app/main.tf": 'locals { a = file("${path.module}/policy.json") }',
        },
        {"main.tf": 'variable "a" { default = "" }\nlocals { b = var.a == "" ? "" : format(var.a, 1) }'},
        {"main.tf": 'variable "a" { default = null }\nlocals { b = var.a != null && var.a.c }'},
    ],
)
def test_what_no_run_is_known_to_meet_is_not_reported(tmp_path, files):
    workspace_of(tmp_path, files)

    assert Doctor(tmp_path).check([tmp_path]).findings == ()


def test_a_file_of_values_that_is_asked_for_gives_an_error(tmp_path):
    workspace_of(tmp_path, {"main.tf": NO_DEFAULT, "live.tfvars": BAD})

    (finding,) = Doctor(tmp_path).check([tmp_path / "live.tfvars"]).findings

    assert finding.severity == "error"


def test_an_engine_that_does_not_short_circuit_fails(tmp_path):
    workspace_of(tmp_path, {"main.tf": "locals {\n  a = null\n  b = local.a != null && local.a.c\n}"})

    (finding,) = Doctor(tmp_path, assume={"terraform": "1.5.7"}).check([tmp_path]).findings

    assert (finding.summary, finding.severity) == ("Attempt to get attribute from null value", "error")


def test_one_place_is_reported_once_with_each_origin(tmp_path):
    files = {f"{name}/terragrunt.hcl": unit("huge") for name in ("east", "west")}
    workspace_of(tmp_path, {"app/main.tf": NO_DEFAULT, **files})

    (finding,) = Doctor(tmp_path).check([tmp_path]).findings

    assert set(files) <= {each.location.reported_path for each in finding.related}


def test_a_spent_budget_is_a_notice(tmp_path):
    workspace_of(tmp_path, {"main.tf": "locals { a = [for a in range(999) : [for b in range(999) : b if b < 0]] }"})

    report = Doctor(tmp_path).check([tmp_path])

    assert (report.findings, report.inconclusive) == ((), False)
    assert "evaluated only in part" in report.notices[0]


def test_a_huge_data_file_leaves_the_rest_to_be_checked(tmp_path):
    source = 'locals {\n  a = jsondecode(file("a.json"))\n  b = [][0]\n}\n'
    workspace_of(tmp_path, {"main.tf": source, "a.json": str([1] * 700_000)})

    report = Doctor(tmp_path).check([tmp_path])

    assert [each.summary for each in report.findings] == ["Invalid index"]
    assert "a text to decode has more than" in report.notices[0]


def test_the_runs_of_a_module_pay_once_for_its_data_file(tmp_path):
    source = 'variable "size" {}\nlocals { a = jsondecode(file("a.json"))[var.size] }\n'
    named = {f"{name}.tfvars": GOOD for name in "abcdefgh"}
    workspace_of(tmp_path, {"main.tf": source, "a.json": f'{{"small": "{"a" * 400_000}"}}', "z.tfvars": BAD, **named})

    report = Doctor(tmp_path).check([tmp_path])

    assert ([each.summary for each in report.findings], list(report.notices)) == (["Invalid index"], [])


def test_a_missing_file_of_a_module_with_no_caller_is_named_without_the_folders_above(tmp_path):
    (tmp_path / "modules/app").mkdir(parents=True)
    (tmp_path / "modules/app/main.tf").write_text('locals {\n  motd = file("${path.module}/motd.txt")\n}\n')
    [finding] = Doctor(tmp_path).check([tmp_path]).findings
    assert 'no file exists at "modules/app/motd.txt"' in finding.detail
    assert str(tmp_path) not in finding.causes[0].title + finding.causes[0].explanation
