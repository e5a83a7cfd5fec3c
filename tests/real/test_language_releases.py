"""kb/_language/releases.yaml against real releases on both sides of each change that conda-forge has."""

import re

import pytest

from tests.real.toolbox import OPENTOFU, TERRAFORM, write_files
from tfdoctor.semantics.language import language
from tfdoctor.versions import Version

OLDER = ("0.12.31", "0.13.7", "1.3.9", "1.5.7", "1.8.5", "1.9.8", "1.10.3", "1.14.9")
PACKAGES = (*(f"terraform={version}" for version in OLDER), TERRAFORM, "opentofu=1.9.1", OPENTOFU)

A = 'variable "a" {\n  default = "part"\n}\n'
FLAG = 'variable "a" {\n  default = true\n}\n'
IMPORT = 'import {\n  to = a_b.c\n  id = "d"\n}\n'
DATA = 'resource "terraform_data" "a" {}\n'
# Each feature's use, and the commands that need it.
USES = {
    "first-class-expressions": ('output "a" {\n  value = [for a in [1] : a]\n}\n', "validate"),
    "quoted-types": ('variable "a" {\n  type = "string"\n}\n', "validate"),
    "module-repetition": ('module "a" {\n  source = "./part"\n  count = 1\n}\n', "init validate"),
    "output-sensitivity": ('output "a" {\n  value = nonsensitive(sensitive(1))\n}\n', "plan"),
    "configuration-aliases": (
        "terraform {\n  required_providers {\n    a = { configuration_aliases = [a.b] }\n  }\n}\n",
        "get providers",
    ),
    "ignore-changes-wildcard": (
        'resource "a_b" "c" {\n  lifecycle {\n    ignore_changes = ["*"]\n  }\n}\n',
        "get providers",
    ),
    "vendor-provisioners": ('resource "a_b" "c" {\n  provisioner "chef" {}\n}\n', "get providers"),
    "import-blocks": (DATA + 'import {\n  to = terraform_data.a\n  id = "b"\n}\n', "plan"),
    "import-expressions": (A + DATA + "import {\n  to = terraform_data.a\n  id = var.a\n}\n", "plan"),
    "import-for-each": (
        DATA + "import {\n  for_each = { b = 1 }\n  to = terraform_data.a\n  id = each.key\n}\n",
        "plan",
    ),
    "removed-lifecycle": ("removed {\n  from = terraform_data.a\n  lifecycle {\n    destroy = false\n  }\n}\n", "plan"),
    "moved-across-types": (DATA + "moved {\n  from = null_resource.a\n  to = terraform_data.a\n}\n", "plan"),
    "imports-in-modules": ('module "a" {\n  source = "./importing"\n}\n', "get providers"),
    "enabled": ('resource "a_b" "c" {\n  lifecycle {\n    enabled = true\n  }\n}\n', "get providers"),
    "optional-attributes": ('variable "a" {\n  type = object({ a = optional(string, "") })\n}\n', "validate"),
    "provider-functions": ('output "a" {\n  value = [for a in [] : provider::terraform::a()]\n}\n', "fmt"),
    "validation-references": (
        A + 'variable "b" {\n  default = 1\n  validation {\n    condition = var.b != var.a\n'
        '    error_message = "No."\n  }\n}\n',
        "plan",
    ),
    "short-circuit": ('locals {\n  a = null\n}\noutput "a" {\n  value = local.a != null && local.a.b\n}\n', "plan"),
    "source-variables": (A + 'module "a" {\n  source = "./${var.a}"\n}\n', "init"),
    "backend-variables": (A + 'terraform {\n  backend "local" {\n    path = "${var.a}.tfstate"\n  }\n}\n', "init"),
    "provider-for-each": ('provider "terraform" {\n  alias = "a"\n  for_each = { a = 1 }\n}\n', "validate"),
    "prevent-destroy-variables": (
        FLAG + 'resource "terraform_data" "a" {\n  lifecycle {\n    prevent_destroy = var.a\n  }\n}\n',
        "validate",
    ),
}


def holds(availability, package):
    engine, version = package.split("=")
    return availability.holds(engine, Version.parse(version))


@pytest.mark.parametrize("package", PACKAGES)
def test_functions(tool, tmp_path, package):
    known = language()
    names = [*known.functions, *known.synonyms, *known.elsewhere]
    write_files(tmp_path, {"main.tf": "".join(f'output "{name}" {{\n  value = {name}()\n}}\n' for name in names)})

    printed = " ".join(tool(package).run(tmp_path, "validate", "-no-color").stdout.split())

    missing = set(re.findall(r'(?:no function named|failed: the) "(\w+)"', printed))
    assert set(names) - missing == {name for name, each in known.functions.items() if holds(each, package)}


@pytest.mark.parametrize("package", PACKAGES)
def test_features(tool, tmp_path, package):
    engine, accepted = tool(package), {}
    for feature, (text, commands) in USES.items():
        if feature == "source-variables" and package == TERRAFORM:
            text = text.replace("default", "const = true\n  default")
        write_files(tmp_path / feature, {"main.tf": text, "part/main.tf": "\n", "importing/main.tf": IMPORT})
        accepted[feature] = not any(engine.run(tmp_path / feature, each).returncode for each in commands.split())

    assert accepted == {feature: holds(each, package) for feature, each in language().features.items()}
