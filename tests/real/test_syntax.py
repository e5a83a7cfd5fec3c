"""Syntax errors, version conflicts and .tfvars names, judged by the real engines."""

import pytest

from tests.real.judge import Fixture
from tests.real.toolbox import OPENTOFU, TERRAFORM, write_files
from tfdoctor import edits
from tfdoctor.doctor import Doctor


def job(body):
    return f'resource "terraform_data" "job" {{\n{body}\n}}\n'


def requires(constraint):
    entry = f'    random = {{\n      source  = "hashicorp/random"\n      version = "{constraint}"\n    }}\n'
    return f"terraform {{\n  required_providers {{\n{entry}  }}\n}}\n"


def slip(cause, body, *, fixable=True, **options):
    return Fixture(cause, job(body), f"syntax/{cause}", fixable=fixable, **options)


RANDOM = ("random=3.7.2",)
VALID = """\
locals {
  big   = 1e3
  names = [{ a = 1 }][ * ].a
  text  = <<-EOT
<<<<<<< not a conflict
variable "x" {
$${HOME:-/root} %%{x} “quoted” ${7%2}
  EOT
}
"""
FIXTURES = [
    Fixture("valid", VALID),
    slip("conflict-markers", "<<<<<<< HEAD\n  input = 1\n=======\n  input = 2\n>>>>>>> topic", fixable=False),
    slip("curly-quotes", '  input = [“a”, "b”]\n  triggers_replace = ‘c’'),
    slip("single-quotes", "  input = 'a'"),
    slip("foreign-variable:unescaped", "  input = <<-EOT\n    cd ${DIR:-/srv} ${a[@]} ${f%.*}\n  EOT"),
    slip("foreign-variable:percent", '  input = "curl -w %{http_code}"'),
    slip("bare-interpolation", "  input = ${path.module}"),
    slip("stray-character:invisible", "\u00a0 input = 1"),
    slip("stray-character:semicolon", "  input = 1;"),
    slip("unclosed:block", "  lifecycle {\n    ignore_changes = [input]"),
    Fixture(
        "unclosed-top", job("  input = 1")[:-2] + '\noutput "a" {\n  value = 1\n}\n', "syntax/unclosed", fixable=True
    ),
    slip("unclosed:bracket", "  input = max(1, 2\n  triggers_replace = 1"),
    slip("unclosed:string", '  input = "a'),
    slip("unclosed:interpolation", '  input = "${path.module"'),
    slip("unclosed:heredoc", "  input = <<EOT\na\nEOF", fixable=False, says="Unterminated template string"),
    slip("unclosed:extra", "  input = 1\n}", fixable=False),
    slip("separator:after-argument", "  input = 1,\n  triggers_replace = 2,"),
    slip("separator:list", '  input = [\n    "a"\n    "b"\n  ]'),
    slip("separator:extra", "  input = { a = [1,, 2],, b = max(1,, 2) }"),
    slip("block-in-object", "  input = {\n    limits {\n      cpu = 1\n    }\n  }"),
    slip("definition:colon", "  input: 1"),
    slip("definition:no-value", "  input =", fixable=False),
    slip("quoted-name", '  "input" = 1', fixable=False),
    Fixture("local-block", "locals {\n  tags {\n    a = 1\n  }\n}\n", "syntax/unexpected-block", fixable=True),
    Fixture("equals", 'variable "a" = {\n}\n', "syntax/definition:equals-after-label", fixable=True),
    Fixture("json", {"main.tf.json": '{\n"locals": {\n"a": 1,\n}\n}\n'}, "syntax/json:trailing-comma"),
    Fixture("caret", requires("^3.6"), "versions/invalid-constraint", fixable=True, providers=RANDOM),
    *(
        Fixture(
            f"required-{engine}",
            'terraform {\n  required_version = "< 1.2"\n}\n',
            "versions/required-version:too-new",
            engines=(engine,),
            options=("--assume", engine),
        )
        for engine in (TERRAFORM, OPENTOFU)
    ),
    Fixture(
        "conflict",
        {"main.tf": requires("~> 2.3") + 'module "a" {\n  source = "./a"\n}\n', "a/main.tf": requires(">= 3.0")},
        "versions/no-matching-release:conflict",
        command="init",
        providers=RANDOM,
        says="no available releases match",
    ),
    Fixture(
        "stale-lock",
        {
            "main.tf": requires(">= 3.6"),
            ".terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/random" {\n  version = "3.1.0"\n}\n',
        },
        "versions/lock-conflict:stale-lock",
        command="init",
        providers=RANDOM,
        engines=(TERRAFORM,),
        says="does not match configured version constraint",
    ),
]


@pytest.mark.parametrize("fixture", FIXTURES, ids=str)
def test_check_agrees(judge, fixture):
    judge(fixture)


def explain_and_fix(directory, output):
    doctor = Doctor(directory)
    finding = doctor.explain([("log", [output])]).findings[0]
    changes = edits.Changes(doctor.workspace)
    changes.add(finding.causes[0].fixes[0].edits)
    changes.write()
    return finding


def test_a_misspelt_name_in_tfvars(engine, tmp_path):
    main = 'variable "retention_days" {\n  default = 7\n}\noutput "days" {\n  value = var.retention_days\n}\n'
    write_files(tmp_path, {"main.tf": main, "terraform.tfvars": "\nretension_days = 90\n"})
    (checked,) = Doctor(tmp_path).check([tmp_path]).findings
    explained = explain_and_fix(tmp_path, engine.run(tmp_path, "plan").stdout)
    assert (explained.entry, explained.location) == ("language/misspelt-tfvars-name", checked.location)
    assert "days = 90" in engine.run(tmp_path, "plan", "-no-color").stdout


def test_a_slip_that_one_parser_lets_pass_is_mended_from_the_log(engine, tmp_path):
    write_files(tmp_path, {"main.tf": job('  input = "C:\\data\\new"')})
    explain_and_fix(tmp_path, engine.run(tmp_path, "validate").stdout)
    assert '"C:\\\\data\\\\new"' in engine.run(tmp_path, "plan", "-no-color").stdout


def test_terraform_011_reading_newer_code(tool, tmp_path):
    write_files(tmp_path, {"main.tf": 'variable "a" {}\noutput "a" {\n  value = var.a\n}\n'})
    finding = explain_and_fix(tmp_path, tool("terraform=0.11.14").run(tmp_path, "validate").stdout)
    assert (finding.entry, finding.causes[0].id) == ("syntax/terraform-011", "newer-syntax")
    assert (finding.location.path, finding.location.line) == (tmp_path / "main.tf", 3)
