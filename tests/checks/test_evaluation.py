"""Faults that only evaluation meets: errors where the source leads to them, and otherwise warnings or nothing."""

import pytest

from tests.checks.test_language_rules import marked_range, problems
from tfdoctor.doctor import Doctor

DISK = 'variable "disk" {\n  type = object({ size = number })\n  default = { size = 1 }\n}\n'
DISKS = 'variable "disks" {{\n  type = map(object({{ size = number }}))\n  default = {}\n}}\n'
EACH = 'resource "terraform_data" "a" {\n  for_each = var.disks\n  input = each.value«.szie»\n}'
GROUP = (
    'resource "aws_security_group" "a" {{\n dynamic "ingress" {{\n for_each = {}\n content {{ to_port = {} }}\n}}\n}}\n'
)
SWITCH = 'variable "on" {{ default = {} }}\n'
MAYBE = 'resource "terraform_data" "a" {{\n count = var.on ? 1 : 0\n input = {}\n}}\n'
OTHER = 'resource "terraform_data" "b" { input = var.disk }\n'


@pytest.mark.parametrize(
    ("source", "severity"),
    [
        (DISK + "locals { a = var.disk«.iops» }", "error"),
        ("locals {\n  a = { b = { c = 1 } }\n  d = local.a.b«.e»\n}", "error"),
        ("locals {\n  a = [{ b = 1 }, { c = 2 }]\n  d = [for x in local.a : x«.e»]\n}", "error"),
        (DISKS.format("{ a = { size = 1 } }") + EACH, "warning"),
        ("locals {\n  disks = { a = { size = 1 } }\n}\n" + EACH.replace("var.", "local."), "error"),
        (DISKS.format("{}") + EACH, "warning"),
        (DISK + SWITCH.format("false") + MAYBE.format("var.disk«.szie»"), "error"),
        (DISK + SWITCH.format("false") + OTHER + MAYBE.format("[terraform_data.b.input][0]«.szie»"), "warning"),
        ('resource "aws_security_group" "a" {}\nlocals { a = aws_security_group.a.ingress«[0]» }', "error"),
        (GROUP.format("[1]", "«var.gone»"), "error"),
        (GROUP.format("[1]", "ingress«.port»"), "error"),
        ("locals { on = true }\n" + GROUP.format("local.on ? [1] : []", "«each.value»"), "error"),
        (SWITCH.format("false") + GROUP.format("var.on ? [1] : []", "«each.value»"), "warning"),
        ("locals { on = true }\nlocals { a = local.on ? «lenght»([]) : 0 }", "error"),
        ('variable "a" { default = { b = 1 } }\nlocals { c = var.a«.d» }', "warning"),
        ('resource "terraform_data" "a" {\n count = 1\n connection { host = []«[count.index]» }\n}', "warning"),
        (SWITCH.format("false") + MAYBE.format("1") + 'locals { a = join(",", «terraform_data.a») }', "warning"),
        (SWITCH.format("false") + MAYBE.format("1") + "locals { a = upper(«terraform_data.a») }", "error"),
        (DISK + 'locals { a = "size ${«var.disk»}" }', "error"),
        (DISK + 'resource "terraform_data" "a" {\n count = 0\n input = "size ${«var.disk»}"\n}', "warning"),
        (SWITCH.format("false") + "locals { a = var.on ? «lenght»([]) : 0 }", "warning"),
        ('terraform { required_version = "~> 1.5.0" }\nlocals { a = «slugify»("") }', "error"),
        ('terraform { required_version = "~> 1.5" }\nlocals { a = «slugify»("") }', "warning"),
    ],
)
def test_severity(tmp_path, source, severity):
    (problem,) = problems(tmp_path, source)
    where = problem.location
    assert (problem.severity, (where.line, where.column, where.end_column)) == (severity, marked_range(source))


@pytest.mark.parametrize(
    "source",
    [
        DISK + "locals { a = try(var.disk.szie, 1) }",
        DISK + "locals { a = can(var.disk.iops) && var.disk.iops > 1 }",
        'locals {\n  a = { (upper("b")) = 1 }\n  c = local.a.B\n}',
        "locals {\n  a = [{ b = 1 }, { c = 2 }]\n  d = [for x in local.a : x.c if can(x.c)]\n}",
        "locals { a = [for x in [{ b = 1 }] : [for x in [{ c = 1 }] : x.c]] }",
        'locals { a = try(jsondecode(file("${path.module}/private.json")), {}).token }',
        "locals { a = try([][0], [1]...) }",
        'locals { a = can(file("private.json")) ? 1 : [][0] }',
        'locals { no = false }\nresource "terraform_data" "a" {\n count = 0\n lifecycle {\n'
        ' precondition {\n condition = local.no\n error_message = "No."\n}\n}\n}',
    ],
)
def test_silence(tmp_path, source):
    assert problems(tmp_path, source) == []


@pytest.mark.parametrize(
    "unit",
    [
        {"root.hcl": 'generate "v" { contents = "variable \\"region\\" {}" }'},
        {"live/extra.tf": 'variable "region" {}'},
    ],
)
def test_a_unit_may_declare_names_for_its_source(tmp_path, unit):
    files = {
        "app/main.tf": "locals { a = [var.region, var.zone] }",
        "live/terragrunt.hcl": 'include { path = "../root.hcl" }\nterraform { source = "../app" }',
        "root.hcl": "",
    }
    problems(tmp_path, files | unit)
    (finding,) = Doctor(tmp_path).check([tmp_path / "app"]).findings
    assert '"zone"' in finding.detail


@pytest.mark.parametrize(("release", "count"), [("0.13.7", 0), ("1.5.7", 1)])
def test_a_sensitive_output_marks_its_readers_only_in_later_releases(tmp_path, release, count):
    files = {
        "main.tf": 'module "a" { source = "./a" }\noutput "b" { value = module.a.b }',
        "a/main.tf": 'output "b" {\n value = 1\n sensitive = true\n}',
    }
    assert len(problems(tmp_path, files, terraform=release)) == count


def test_a_module_with_no_known_root_reads_its_files_but_not_its_path(tmp_path):
    source = """variable "a" {}
locals {
  folder = "${path.module}/data"
  name   = regex("^[^/]", path.module)
  size   = jsondecode(file("${local.folder}/a.json")).size
}"""
    (problem,) = problems(tmp_path, {"main.tf": source, "data/a.json": "{}"})
    assert (problem.summary, problem.location.line) == ("Unsupported attribute", 5)


def test_json_names_resources_too(tmp_path):
    (problem,) = problems(tmp_path, {"main.tf.json": '{"locals": {"a": "${terraform_data.gone.id}"}}'})
    assert problem.summary == "Reference to undeclared resource"


def test_one_notice_covers_all_modules(tmp_path):
    problems(tmp_path, {"a/main.tf": 'resource "acme_thing" "a" {}', "b/main.tf": 'resource "zeta_thing" "a" {}'})
    (notice,) = Doctor(tmp_path).check([tmp_path]).notices
    assert "hashicorp/acme (1 block), hashicorp/zeta (1 block)" in notice


def test_under_terragrunt_a_module_runs_in_a_folder_that_is_not_known(tmp_path):
    files = {
        "main.tf": 'locals { a = regex("terragrunt-cache", abspath(path.root)) }',
        "live/terragrunt.hcl": 'terraform { source = "../" }',
    }
    assert problems(tmp_path, files) == []


def test_two_variables_that_one_file_of_values_sets_are_not_taken_for_equal(tmp_path):
    queues = (
        f'variable "{name}" {{}}\nresource "aws_sqs_queue" "{name}" {{\n name = "jobs"\n region = var.{name}\n}}\n'
        for name in "ab"
    )
    files = {"main.tf": 'provider "aws" {}\n' + "".join(queues), "live.tfvars": 'a = "eu-west-1"\nb = "us-east-1"\n'}
    assert problems(tmp_path, files) == []
