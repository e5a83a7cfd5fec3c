"""The language rules: exact ranges for faults, and silence on what is valid or uncertain.

In a source, «» marks the range that must be reported. tests/real/test_language.py has the engines judge the rules.
"""

import re

import pytest

from tfdoctor.checks import runner
from tfdoctor.checks.context import Context
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Toolchain, Workspace

R = 'resource "terraform_data"'
SECRET = 'variable "s" {\n  sensitive = true\n  default = 1\n}\n'


def problems(folder, files, **assume):
    for name, text in ({"main.tf": files} if isinstance(files, str) else files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(re.sub("[«»]", "", text) + "\n", encoding="utf-8")
    return runner.run(Context(Workspace(folder), Schemas(), Toolchain().assuming(assume)), folder)


def marked_range(source):
    line = source[: source.index("«")].count("\n")
    text = source.split("\n")[line]
    return line + 1, text.index("«") + 1, text.index("»")


@pytest.mark.parametrize(
    ("source", "summary"),
    [
        ('locals { a = "é ${«var.b».c}" }', "Reference to undeclared input variable"),
        ("locals {\n  a = <<EOT\n${«local.b»}\nEOT\n}", "Reference to undeclared local value"),
        ("locals { a = try(«module.b».c, 1) }", "Reference to undeclared module"),
        ("locals { a = «data.acme_image.b».id }", "Reference to undeclared resource"),
        ('output "b" { value = 1 }\nlocals { a = «output.b» }', "Reference to undeclared resource"),
        (f'{R} "a" {{ depends_on = [«terraform_data.b»] }}', "Reference to undeclared resource"),
        ("locals { a = «small» }", "Invalid reference"),
        ('locals { a = «var["b"]» }', "Invalid reference"),
        (f'{R} "a" {{ input = «self.id» }}', 'Invalid "self" reference'),
        (f'{R} "a" {{ count = «count.index» }}', 'Reference to "count" in non-counted context'),
        ("locals {\n  count = 1\n  a = «count.index»\n}", 'Reference to "count" in non-counted context'),
        ("locals { a = «each.value».name }", 'Reference to "each" in context without for_each'),
        ("locals { a = «path.modules» }", 'Invalid "path" attribute'),
        (f'{R} "a" {{ count = 1 }}\nlocals {{ a = «terraform_data.a.id» }}', "Missing resource instance key"),
        (f'{R} "a" {{}}\nlocals {{ a = «terraform_data.a[0]».id }}', "Unexpected resource instance key"),
        ('variable "a" {}\n«variable "a"» {}', "Duplicate variable declaration"),
        ("locals {\n  a = 1\n  «a» = 2\n}", "Attribute redefined"),
        ("locals {\n  a = «local.b»\n  b = local.a\n}", "Cycle: local.a, local.b"),
        (f'{R} "a" {{ input = «terraform_data.a.id» }}', "Self-referential block"),
        ("locals { a = «to_set»([]) }", "Call to unknown function"),
        ("locals { a = «list»(1) }", "Error in function call"),
        ('variable "a" { type = «"list"» }', "Invalid quoted type constraints"),
        ('variable "a" { type = «"bool"» }', "Invalid legacy variable type hint"),
        ('variable "a" { type = object({ b = optional(«int», 1) }) }', "Invalid type specification"),
        (f'locals {{ a = keys({{}}) }}\n{R} "a" {{ for_each = «local.a» }}', "Invalid for_each argument"),
        (f'{R} "a" {{ for_each = «toset([1, 2])» }}', "Invalid for_each set argument"),
        ('variable "a" { default = [«var.b»] }', "Variables not allowed"),
        ('variable "a" { default = «lower("A")» }', "Function calls not allowed"),
        (SECRET + '«output "a"» { value = { a = var.s } }', "Output refers to sensitive values"),
        ('«variable "count"» {}', "Invalid variable name"),
        ('«locals "a"» {}', "Extraneous label for locals"),
    ],
)
def test_a_fault_is_reported_once_at_its_range(tmp_path, source, summary):
    [problem] = problems(tmp_path, source)

    where = problem.location
    assert (problem.summary, problem.severity) == (summary, "error")
    assert (where.line, where.column, where.end_column) == marked_range(source)


@pytest.mark.parametrize(
    "files",
    [
        "locals { a = [for self in [] : self.id] }",
        'resource "acme_a" "a" {\n dynamic "b" {\n for_each = []\n iterator = each\n content { c = each.value }\n }\n}',
        'provider "acme" { alias = "east" }\n'
        'resource "acme_a" "a" {\n  provider = acme.east\n  lifecycle { ignore_changes = [tags.a, name] }\n}',
        'resource "acme_a" "a" {\n  provisioner "b" { c = acme_a.a.id }\n}',
        "moved {\n  from = acme_a.old\n  to = acme_a.new\n}",
        "import {\n  for_each = {}\n  to = acme_a.a[each.key]\n  id = each.value\n}\n"
        'resource "acme_a" "a" { for_each = {} }',
        'provider "acme" {}\nprovider "acme" { alias = "b" }',
        f'{R} "a" {{ count = 1 }}\nlocals {{ a = [terraform_data.a.*.id, terraform_data.a.0.id, terraform_data.a] }}',
        "locals { a = [can(list(1)), core::max(1), urldecode(1), convert(1, list(string))] }",
        f'variable "a" {{}}\n{R} "a" {{ for_each = var.a }}',
        f'variable "a" {{\n  type = set(number)\n  default = []\n}}\n{R} "a" {{ for_each = var.a }}',
        f'{R} "a" {{ for_each = {{ for a in [] : a => a }} }}',
        'variable "a" {}\nterraform {\n  backend "local" { path = var.a }\n}',
        'terraform { required_version = "~> 0.12.0" }\nvariable "a" { type = "map" }\nlocals { a = map("a", 1) }',
        SECRET + 'output "a" { value = nonsensitive(var.s) }\noutput "b" { value = { a = var.s, b = 1 }.b }',
        SECRET + 'variable "needed" {}\noutput "a" { value = var.s }',
        {"main.tf": "locals { a = var.gone }", "a_override.tf": "locals { a = 1 }"},
        {"main.tf": 'variable "a" {}', "main.tofu": 'variable "a" {}'},
        {"main.tf.json": '{"variable": {"a": {"type": "string", "default": "${b}"}}}'},
        {
            "main.tf": "locals { a = var.region }",
            "terragrunt.hcl": 'generate "a" {\n  contents = <<EOT\nvariable "region" {}\nEOT\n}',
        },
    ],
)
def test_what_is_valid_or_uncertain_is_not_reported(tmp_path, files):
    assert problems(tmp_path, files) == []


def test_a_file_that_cannot_be_parsed_may_hold_the_declaration(tmp_path):
    found = problems(tmp_path, {"main.tf": "locals { a = var.b }", "variables.tf": 'variable "b {'})

    assert [problem for problem in found if problem.location.reported_path == "main.tf"] == []


@pytest.mark.parametrize(
    ("source", "assume", "severities"),
    [
        ('startswith("a", "b")', {}, []),
        ('startswith("a", "b")', {"terraform": "1.2.9"}, ["error"]),
        ('startswith("a", "b")', {"terraform": "1.3.0-rc1"}, []),
        ('urldecode("a")', {"terraform": "1.15.5"}, ["error"]),
        ('urldecode("a")', {"terraform": "9.0.0"}, []),
        ('urldecode("a")', {"opentofu": "1.7.0"}, []),
        ("list(1)", {"terraform": "0.14.11"}, []),
        ("true ? [] : list(1)", {}, ["warning"]),
        ("[for each in [] : list(each)]", {}, ["warning"]),
        ("[for each in [1] : list(each)]", {}, ["error"]),
        ("false && lenght([]) > 0", {}, ["warning"]),
        ("brandnew(1)", {}, ["warning"]),
        ("brandnew(1)", {"terraform": "1.5.7"}, ["error"]),
    ],
)
def test_a_function_is_judged_by_the_release(tmp_path, source, assume, severities):
    assert [problem.severity for problem in problems(tmp_path, f"locals {{ a = {source} }}", **assume)] == severities


def test_a_cycle_through_modules_has_the_line_of_each_edge(tmp_path):
    calls = (
        'module "a" {\n  source = "./m"\n  in = module.b.out\n}\nmodule "b" {\n  source = "./m"\n  in = module.a.out\n}'
    )
    child = 'variable "in" {}\noutput "out" { value = var.in }'

    [problem] = problems(tmp_path, {"main.tf": calls, "m/main.tf": child})

    assert [(step.message, step.location.reported_path, step.location.line) for step in problem.related] == [
        ("module.a.var.in refers to module.b.output.out", "main.tf", 3),
        ("module.b.output.out refers to module.b.var.in", "m/main.tf", 2),
        ("module.b.var.in refers to module.a.output.out", "main.tf", 7),
        ("module.a.output.out refers to module.a.var.in", "m/main.tf", 2),
    ]


def test_a_cycle_longer_than_the_call_stack_is_found(tmp_path):
    chain = "".join(f"  a{number} = local.a{(number + 1) % 3000}\n" for number in range(3000))

    [problem] = problems(tmp_path, f'locals {{\n{chain}}}\noutput "a" {{ value = local.a0 }}')

    assert len(problem.related) == 3000


def test_a_module_that_calls_itself_twice_is_not_expanded(tmp_path):
    calls = 'module "a" {\n  source = "./"\n  count = length(module.b)\n}\n'
    calls += 'module "b" {\n  source = "./"\n  count = length(module.a)\n}'

    assert [problem.summary for problem in problems(tmp_path, calls)] == ["Cycle: module.a, module.b"]
