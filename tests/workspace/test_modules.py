import json

import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.workspace.files import MAX_FILE_BYTES


def call(name, source, version=None):
    return f'module "{name}" {{\n  source = "{source}"\n' + (f'  version = "{version}"\n' if version else "") + "}\n"


def test_overrides_merge(tmp_path):
    files = {
        "z.tf": 'resource "t" "a" {\n  x = 1\n  y = 1\n  b {}\n  lifecycle {\n    p = 1\n  }\n}\n'
        "locals {\n  l = 1\n}\n",
        "a_override.tf": 'resource "t" "a" {\n  y = 2\n  dynamic "b" {}\n  lifecycle {\n    q = 2\n  }\n}\n',
        "override.tf.json": '{"locals": {"l": 2}}',
    }
    module = workspace_of(tmp_path, files).root
    merged = module.resources["t.a"]
    assert {name: each.value.text for name, each in merged.attributes.items()} == {"x": "1", "y": "2"}
    assert [block.type for block in merged.blocks] == ["dynamic", "lifecycle"]
    assert list(merged.blocks[1].attributes) == ["p", "q"]
    assert module.locals["l"].value.text == "2"
    assert module.merged(module.files[0].blocks[0]) is merged


@pytest.mark.parametrize(("engine", "names"), [("terraform", ["a.tf"]), ("opentofu", ["a.tofu"]), (None, ["a.tofu"])])
def test_which_files_load(tmp_path, engine, names):
    workspace = workspace_of(tmp_path, dict.fromkeys(["a.tf", "a.tofu", ".b.tf", "c.tf~", "#d.tf#"], ""))
    workspace.engine = engine
    assert [file.name for file in workspace.root.files] == names


def test_requirements_and_lock_drop_the_host(tmp_path):
    files = {
        "main.tf": 'terraform {\n  required_providers {\n    dns = { source = "Acme/zones", version = "~> 2.0" }\n'
        '    aws = ">= 4"\n  }\n}\n',
        ".terraform.lock.hcl": 'provider "registry.opentofu.org/acme/zones" {\n  version = "2.1.0"\n}\n',
    }
    module = workspace_of(tmp_path, files).root
    assert [(each.source, str(each.constraint)) for each in module.requirements] == [
        ("acme/zones", "~> 2.0"),
        ("hashicorp/aws", ">= 4"),
    ]
    assert module.lock[module.provider_source("dns")].version == "2.1.0"


@pytest.mark.parametrize(("version", "found"), [("~> 1.0", True), ("~> 2.0", False)])
def test_an_installed_module_counts_only_while_the_call_asks_for_it(tmp_path, version, found):
    entries = [
        {"Key": "app", "Source": "./app", "Dir": "app"},
        {
            "Key": "app.net",
            "Source": "registry.terraform.io/acme/net/aws",
            "Version": "1.2.0",
            "Dir": ".terraform/modules/app.net",
        },
    ]
    files = {
        "main.tf": call("app", "./app"),
        "app/main.tf": call("net", "acme/net/aws", version),
        ".terraform/modules/modules.json": json.dumps({"Modules": entries}),
        ".terraform/modules/app.net/main.tf": 'output "id" {\n  value = 1\n}\n',
    }
    root = workspace_of(tmp_path, files).root
    net = root.child("app").child("net")
    assert (net is not None) == found
    assert not found or (net.downloaded and net.roots() == [root])


def test_modules_that_call_each_other_or_loop_through_a_link(tmp_path):
    workspace = workspace_of(
        tmp_path, {"main.tf": call("a", "./a"), "a/main.tf": call("up", "../") + call("l", "./loop")}
    )
    (tmp_path / "a/loop").symlink_to(".")
    assert [key for key, _ in workspace.root.tree()] == [(), ("a",)]


def test_unsaved_text(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": 'variable "a" {}\n'})
    for text, names in (('variable "b" {}\n', ["a", "b"]), (None, ["a"])):
        workspace.files.overlay(tmp_path / "new.tf", text)
        workspace.invalidate(tmp_path / "new.tf")
        assert list(workspace.root.variables) == names


def test_a_terragrunt_unit(tmp_path):
    unit = 'terraform {\n  source = "${get_repo_root()}/modules//app"\n}\ndependency "net" {}\ninputs = { size = 1 }\n'
    workspace = workspace_of(tmp_path, {"live/terragrunt.hcl": unit, "modules/app/main.tf": ""}, "live")
    found = workspace.module(tmp_path / "live").unit
    assert workspace.root.directory == tmp_path / "modules/app"
    assert (list(found.written_inputs), list(found.dependencies)) == (["size"], ["net"])


@pytest.mark.parametrize(
    ("unit", "shared", "found"),
    [
        ('terraform { source = "${get_parent_terragrunt_dir("root")}/modules//app" }', "", True),
        ('terraform { source = "${path_relative_from_include()}/modules/app" }', "", True),
        ('terraform { source = "${find_in_parent_folders("modules")}//app" }', "", True),
        ('terraform { source = "${include.root.locals.base}/app" }', 'locals { base = "../../modules" }', True),
        ("", 'terraform { source = "${get_parent_terragrunt_dir()}/modules/${basename(get_terragrunt_dir())}" }', True),
        ('locals { a = local.a }\nterraform { source = "${local.a}/modules/app" }', "", False),
        ('terraform { source = "${get_env("BASE")}/modules/app" }', "", False),
        ('terraform { source = "git::file://${get_repo_root()}/modules/app" }', "", False),
        ('terraform { source = "${get_repo_root()}/.." }', "", False),
    ],
)
def test_the_source_of_a_unit(tmp_path, unit, shared, found):
    include = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n  expose = true\n}\n'
    files = {"root.hcl": shared + "\n", "live/app/terragrunt.hcl": include + unit + "\n", "modules/app/main.tf": ""}
    workspace = workspace_of(tmp_path, files, "live/app")
    assert workspace.root.directory == tmp_path / ("modules/app" if found else "live/app")


def test_a_file_that_is_too_large_leaves_the_module_incomplete(tmp_path):
    module = workspace_of(tmp_path, {"main.tf": b" " * (MAX_FILE_BYTES + 1)}).root
    assert (module.broken, module.files[0].unreadable) == (True, "it is larger than 4 MB")


def test_the_ancestry_of_a_module_holds_only_what_leads_to_it(tmp_path):
    def calls(*folders):
        return "".join(f'module "m{number}" {{ source = "{each}" }}\n' for number, each in enumerate(folders))

    files = {
        "main.tf": calls("./a", "./a", "./other"),
        "a/main.tf": calls("../b"),
        "b/main.tf": "",
        "other/main.tf": "",
    }
    workspace = workspace_of(tmp_path, files)
    ancestry = workspace.module(tmp_path / "b").ancestry()
    assert {module.directory: is_called for module, is_called in ancestry.items()} == {
        tmp_path / "b": True,
        tmp_path / "a": True,
        tmp_path: False,
    }
