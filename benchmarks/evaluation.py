"""Workspaces that give the evaluator work, or that must not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks import inputs

ORIGIN = "services.yaml:"
"""Where the fault of `repository_with_trace` is written."""

_PROVIDER = 'provider "random" {}\n'
_READS_SERVICES = 'locals {\n  services = yamldecode(file("${path.module}/services.yaml"))\n}\n'
_CALL = """
module "service" {
  source   = "../../modules/service"
  for_each = local.services
  owners   = each.value.owners
}
"""
_SERVICE = """variable "owners" {
  type = list(string)
}

resource "terraform_data" "pager" {
  input = join(",", var.owners)
}
"""
_LEVEL = """variable "names" {
  type = set(string)
}

resource "terraform_data" "each" {
  for_each = var.names
  input    = each.key
}
"""
_QUEUE = 'resource "aws_sqs_queue" "jobs"'
_UNTRACED = {
    "a schema error": ('  tint = "blue"', "Unsupported argument", 'An argument named "tint" is not expected here.'),
    "a schema error with an edit to try": (
        '  nmae = "jobs"',
        "Unsupported argument",
        'An argument named "nmae" is not expected here.',
    ),
    "a syntax error": ("  name = *", "Invalid expression", "Expected the start of an expression."),
    "expired credentials": (
        '  name = "jobs"',
        "creating SQS Queue (jobs): operation error SQS: CreateQueue, https response error StatusCode: 403, "
        "api error ExpiredToken: The security token included in the request is expired",
        "",
    ),
}


def _write(folder: Path, files: Mapping[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _services(count: int) -> str:
    return "".join(f"service{number}:\n  port: {number}\n  owners: [ann, bo]\n" for number in range(count))


def repository_with_trace(top: Path, files: int) -> Path:
    """Returns the root module, whose plan fails inside a module for a null in a YAML file."""
    (top / ".git").mkdir()
    for number in range(files // 10):
        folder = top / "modules" / f"m{number}"
        inputs.aws_module(folder, 80, edition=number)
        _write(folder, {f"part{part}.tf": f"locals {{\n  part{part} = {number}\n}}\n" for part in range(8)})
    _write(top, {"modules/service/main.tf": _SERVICE})
    data = _services(200) + "nightly:\n  port: 80\n  owners:\n"
    return _write(top / "live" / "prod", {"main.tf": _READS_SERVICES + _CALL, "services.yaml": data})


def untraced_errors(top: Path) -> Iterator[tuple[str, Path]]:
    """Each kind of error, with a 400-line module that holds its line and, as run.log, its log."""
    for number, (name, (line, summary, detail)) in enumerate(_UNTRACED.items()):
        folder = top / str(number)
        inputs.aws_module(folder, 400)
        log = f"Error: {summary}\n\n  on main.tf line 2, in {_QUEUE}:\n   2: {line}\n\n{detail}\n"
        yield name, _write(folder, {"main.tf": f"{_QUEUE} {{\n{line}\n}}\n", "run.log": log})


def oversized(top: Path) -> Iterator[tuple[str, Path]]:
    """Valid configurations that spend the evaluator's budget, each in another way."""
    names = '[for number in range(12) : "n${number}"]'
    tree = {"main.tf": f'{_PROVIDER}module "next" {{\n  source = "./modules/0"\n  names  = {names}\n}}\n'}
    for level in range(10):
        call = f'module "next" {{\n  source = "../{level + 1}"\n  for_each = var.names\n  names = var.names\n}}\n'
        tree[f"modules/{level}/main.tf"] = _LEVEL + (call if level < 9 else "")
    each = 'resource "terraform_data" "{name}" {{\n  count = 1000\n  input = {value}\n}}\n'
    passed_on = 'module "all" {\n  source = "./modules/all"\n  count = 800\n  services = local.services\n}\n'
    cases = {
        "a 4 MB YAML file": {"main.tf": _PROVIDER + _READS_SERVICES, "services.yaml": _services(80_000)},
        "ten levels of modules, each with 12 instances": tree,
        "100,000 instances": {
            "main.tf": _PROVIDER + "".join(each.format(name=f"a{n}", value="count.index") for n in range(100))
        },
        "a 2,000-line template for 1,000 instances": {
            "main.tf": _PROVIDER + each.format(name="a", value='templatefile("a.tftpl", { n = count.index })'),
            "a.tftpl": "echo ${n}\n" * 2000,
        },
        "a large map that 800 modules convert": {
            "main.tf": _PROVIDER + _READS_SERVICES + passed_on,
            "services.yaml": _services(3000),
            "modules/all/main.tf": 'variable "services" {\n  type = map(object({ owners = set(string) }))\n}\n',
        },
    }
    for number, (name, files) in enumerate(cases.items()):
        yield name, _write(top / str(number), files)
