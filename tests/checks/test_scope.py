"""What a check covers, and that it never calls a success what it did not look at."""

import json
import re
from pathlib import Path

import pytest
import yaml

import tfdoctor
from tests.workspace.repository import workspace_of
from tfdoctor.cli.program import execute
from tfdoctor.workspace import walking

FAULTY = 'output "size" {\n  value = var.disk\n}\n'
UNDECLARED = "Reference to undeclared input variable"
HUGE = " " * 5_000_000


def call(source):
    return f'module "store" {{\n  source = "{source}"\n}}\n'


def errors(root, files, path=".", **options):
    workspace_of(root, files)
    found = tfdoctor.check(root / path, **options).findings
    return [
        (each.location.path.relative_to(root).as_posix(), each.summary) for each in found if each.severity == "error"
    ]


def status_of(path, *flags):
    return execute(["check", str(path), "--format", "json", *flags])


def not_judged(root, files):
    workspace_of(root, files)
    with pytest.raises(tfdoctor.TfdoctorError) as raised:
        tfdoctor.check(root)
    return raised.value.report.not_judged


@pytest.mark.parametrize(
    "caller",
    [
        {"site/main.tf": call("../lib/store")},
        {"site/main.tf": call("../lib/outer"), "lib/outer/main.tf": call("../store")},
        {"site/main.tf": call("./.local"), "site/.local/main.tf": call("../../lib/store")},
        {"site/terragrunt.hcl": 'terraform {\n  source = "../lib//store"\n}\n'},
        {"site/terragrunt.hcl": 'terraform {\n  source = get_env("CI") == "" ? "../lib//store" : "git::x//y"\n}\n'},
    ],
)
def test_what_a_path_calls_is_checked_and_nothing_else(tmp_path, caller):
    files = {**caller, "lib/store/main.tf": FAULTY, "lib/unused/main.tf": FAULTY}
    assert errors(tmp_path, files, "site") == [("lib/store/main.tf", UNDECLARED)]


def test_an_excluded_module_is_not_followed(tmp_path):
    files = {"site/main.tf": call("../lib"), "lib/main.tf": FAULTY, ".tfdoctor.yaml": "exclude: [lib]"}
    assert errors(tmp_path, files, "site") == []


def test_a_fault_in_a_file_that_two_units_include_is_reported_once(tmp_path):
    unit = 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n'
    files = {"a/terragrunt.hcl": unit, "b/terragrunt.hcl": unit, "root.hcl": "locals {\n"}
    assert errors(tmp_path, files) == [("root.hcl", "Unclosed configuration block")]


@pytest.mark.parametrize(("name", "path"), [("tests/a.tftest.hcl", "."), ("region.hcl", "region.hcl")])
def test_the_syntax_of_tests_and_of_any_named_file_is_checked(tmp_path, name, path):
    assert errors(tmp_path, {"main.tf": "", name: "locals {\n"}, path) == [(name, "Unclosed configuration block")]


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (call("./gone"), "Unreadable module directory"),
        (b'locals {\n  city = "K\xf6ln"\n}\n', "Invalid character encoding"),
        (b"locals {\n  city = <<EOT\n# K\xf6ln\nEOT\n}\n", "Invalid character encoding"),
        ("locals {\r  a = 1\r}\r", "Invalid character encoding"),
        ('locals {\n  a = "\\w"\n}\n', "Invalid escape sequence"),
        ('locals {\n  a = "one\ntwo"\n}\n', "Invalid multi-line string"),
        ('variable "a"\n{\n}\n', "Invalid block definition"),
        ("locals {\r\n  a =\r\n  1\r\n}\r\n", "Invalid expression"),
        ("locals {\n  a = true\n    ? 1\n    : 2\n}\n", "Argument or block definition required"),
        ("locals {\n  a = 1 b = 2\n}\n", "Missing newline after argument"),
    ],
)
def test_what_terraform_refuses_to_load_is_an_error(tmp_path, text, summary):
    assert errors(tmp_path, {"main.tf": text}) == [("main.tf", summary)]


def test_json_with_a_byte_order_mark_is_an_error(tmp_path):
    assert errors(tmp_path, {"main.tf.json": b"\xef\xbb\xbf{}"}) == [("main.tf.json", "Invalid character encoding")]


@pytest.mark.parametrize(
    "text",
    [
        b'# K\xf6ln\nlocals {\n  a = "\xef\xbf\xbd" /* \xf6 */\n}\n',
        'locals {\n  a = "x${\n  1}y"\n}\n',
        "locals {\n  a = (true\n    ? 1\n    : 2)\n  b = [\n    {\n      c = 1\n    },\n  ]\n}\n",
        "locals {\n  a = {\n    for k in [] :\n    k => k\n  }\n}\n",
        'locals {\n  a = <<EOT\n\\d "\n{ b =\nEOT\n  # 5" disk:\n}\n',
    ],
)
def test_what_only_resembles_those_is_not(tmp_path, text):
    assert errors(tmp_path, {"main.tf": text}) == []


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"README.md": ""}, "no Terraform or Terragrunt files"),
        ({"main.tf": FAULTY, ".tfdoctor.yaml": 'exclude: ["*.tf"]'}, "leaves nothing to check"),
        ({"main.tf": HUGE}, "larger than 4 MB"),
        ({"main.tofu": FAULTY, ".terraform-version": "1.9.0"}, "does not read its .tofu files"),
        ({"terragrunt.hcl": 'terraform {\n  source = "./gone"\n}\n'}, "gone is not a folder"),
    ],
)
def test_what_was_not_looked_at_is_no_success(tmp_path, files, reason):
    [said] = not_judged(tmp_path, files)
    assert reason in said


def test_a_link_to_nothing_is_not_judged_and_may_declare_anything(tmp_path):
    (tmp_path / "inputs.tf").symlink_to("gone.tf")
    assert not_judged(tmp_path, {"main.tf": FAULTY}) == ("inputs.tf was not checked: No such file or directory.",)


def test_a_folder_that_cannot_be_listed_is_not_judged(tmp_path, monkeypatch):
    scandir = walking.os.scandir

    def refusing(path):
        if str(path).endswith("closed"):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    workspace_of(tmp_path, {"main.tf": "", "closed/main.tf": ""})
    monkeypatch.setattr(walking.os, "scandir", refusing)
    assert not_judged(tmp_path, {}) == ("closed was not checked: Permission denied.",)


@pytest.mark.parametrize(
    ("files", "exit_zero", "status"),
    [
        ({"a/main.tf": HUGE}, False, 2),
        ({"a/main.tf": HUGE}, True, 2),
        ({"a/main.tf": HUGE, "b/main.tf": FAULTY}, False, 1),
        ({"a/main.tf": HUGE, "b/main.tf": FAULTY}, True, 0),
    ],
)
def test_exit_status(tmp_path, capsys, files, exit_zero, status):
    workspace_of(tmp_path, files)
    assert status_of(tmp_path, *["--exit-zero"] * exit_zero) == status
    assert json.loads(capsys.readouterr().out)["not_judged"] == ["a/main.tf was not checked: it is larger than 4 MB."]


def test_excluding_a_skipped_file_makes_the_check_conclusive(tmp_path):
    assert errors(tmp_path, {"main.tf": "", "big.tf": HUGE, ".tfdoctor.yaml": "exclude: [big.tf]"}) == []


def test_the_exception_keeps_the_warnings(tmp_path):
    workspace_of(tmp_path, {"a/main.tf": HUGE, "b/main.tf": "", "b/terraform.tfvars": "size = 1\n"})
    with pytest.raises(tfdoctor.TfdoctorError, match="larger than 4 MB") as raised:
        tfdoctor.check(tmp_path)
    assert [each.summary for each in raised.value.report.findings] == ["Value for undeclared variable"]


def test_the_hook_covers_values_and_passes_a_commit_of_excluded_files(tmp_path):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    names = ["a.tf", "env/prod.tfvars", "a.auto.tfvars.json", "live/terragrunt.hcl", "a.tftest.hcl", "a.pkr.hcl"]
    assert [name for name in names if not re.search(hook["files"], name)] == ["a.pkr.hcl"]
    assert hook["entry"] == "tfdoctor check --allow-excluded"
    workspace_of(tmp_path, {"vendor/main.tf": FAULTY, ".tfdoctor.yaml": "exclude: [vendor]"})
    path = tmp_path / "vendor/main.tf"
    assert (status_of(path, "--allow-excluded"), status_of(path)) == (0, 2)
