"""Real Terragrunt judges the evaluation of units: their source and inputs, and what Terraform then receives."""

import json
import subprocess

import pytest

from tests.real.toolbox import TERRAFORM, program, write_files
from tfdoctor.evaluator.functions.formatting import json_text
from tfdoctor.schemas import Schemas
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.terragrunt.variables import given
from tfdoctor.workspace import Toolchain, Workspace

OLD, NEW = "terragrunt=0.67.16", "terragrunt=1.0.6"

PATHS = """{
    here = get_terragrunt_dir(), original = get_original_terragrunt_dir(), parent = get_parent_terragrunt_dir(%(label)s)
    to = path_relative_to_include(%(label)s), from = path_relative_from_include(%(label)s)
    root = get_repo_root(), up = get_path_to_repo_root(), down = get_path_from_repo_root()
    note = file("note.txt"), found = find_in_parent_folders("note.txt"), lost = find_in_parent_folders("no.hcl", "x")
  }"""
OWN_PATHS = PATHS % {"label": ""}
ROOT = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n%s}\n'

REPOSITORY = {
    "note.txt": "top",
    "live/note.txt": "live",
    "live/root.hcl": f"""
locals {{
  stage = read_terragrunt_config(find_in_parent_folders("stage.hcl"))
  paths = {OWN_PATHS}
}}
terraform {{
  source = "${{get_parent_terragrunt_dir()}}/../modules//${{basename(get_terragrunt_dir())}}"
}}
generate "provider" {{
  path      = "provider.tf"
  if_exists = "overwrite"
  contents  = templatefile("provider.tftpl", {{ stage = local.stage.locals.name }})
}}
inputs = {{
  root_paths = local.paths
  tags       = {{ team = "web", deep = {{ a = 1, b = [1] }} }}
  zones      = ["a"]
  size       = 3
  dropped    = {{ a = 1 }}
  filled     = null
}}
""",
    "live/provider.tftpl": 'locals { stage = "${stage}" }\n',
    "live/extra.hcl": """
terraform { source = "../other" }
dependency "db" {
  config_path  = "../bare"
  skip_outputs = true
  mock_outputs = { host = "extra", ports = [1], only = true }
}
inputs = { tags = { extra = true }, zones = ["x"], host = dependency.db.outputs.host }
""",
    "live/base.hcl": """
locals { base = "git::https://example.invalid/modules.git" }
terraform { source = "../other" }
inputs = { zones = ["x"], size = 1 }
""",
    "live/test/note.txt": "test",
    "live/test/stage.hcl": f"""
locals {{
  name  = "test"
  zones = toset(["b", "a"])
  paths = {OWN_PATHS}
  sizes = jsondecode(read_tfvars_file("sizes.tfvars"))
}}
inputs = {{ from_stage = local.name }}
""",
    "live/test/sizes.tfvars": 'small = 1.5\nnames = ["<a>"]\n',
    "live/test/failing.hcl": "locals {\n  good = 1\n  bad  = {}.missing\n}\n",
    "live/test/bare/note.txt": "bare",
    "live/test/bare/terragrunt.hcl": f"""
include {{
  path   = "../../root.hcl"
  expose = true
}}
locals {{
  stage = read_terragrunt_config("../stage.hcl")
  first = include.locals.stage.locals.zones[0]
}}
inputs = merge(local.stage.locals, local.stage.inputs, {{
  own      = {OWN_PATHS}
  tags     = {{ app = "shop" }}
  first    = local.first
  size     = include.inputs.size + 1
  fallback = read_terragrunt_config("absent.hcl", {{ locals = {{ a = 1 }} }}).locals.a
  failing  = try(read_terragrunt_config("../failing.hcl").locals.good, "fails")
  text     = read_tfvars_file("../sizes.tfvars")
  commands = [
    get_terraform_commands_that_need_vars(), get_terraform_commands_that_need_locking(),
    get_terraform_commands_that_need_input(), get_terraform_commands_that_need_parallelism(),
  ]
}})
""",
    "live/test/deep/terragrunt.hcl": ROOT % '  merge_strategy = "deep"\n'
    + """
include "extra" {
  path           = "${get_terragrunt_dir()}/../../extra.hcl"
  merge_strategy = "deep"
}
dependency "db" {
  config_path  = "../bare"
  mock_outputs = { host = "own", ports = [2] }
}
inputs = {
  tags    = { app = "shop", deep = { a = null, b = [2] } }
  zones   = ["b"]
  size    = 0
  dropped = ""
  filled  = [1]
  db      = dependency.db.outputs
}
""",
    "live/test/mixed/note.txt": "mixed",
    "live/test/mixed/terragrunt.hcl": ROOT % '  merge_strategy = "deep"\n'
    + f"""
include "extra" {{
  path = find_in_parent_folders("extra.hcl")
}}
dependency "off" {{
  config_path  = "../nowhere"
  enabled      = false
  mock_outputs = {{ id = "off" }}
}}
inputs = {{ zones = ["b"], own = {PATHS % {"label": '"extra"'}}, off = dependency.off.outputs.id }}
""",
    "live/test/unmerged/terragrunt.hcl": """
include "extra" {
  path           = find_in_parent_folders("base.hcl")
  merge_strategy = "no_merge"
  expose         = true
}
terraform { source = "${include.extra.locals.base}//app?ref=v1" }
inputs = { inherited = include.extra.terraform.source, zones = include.extra.inputs.zones }
""",
}


@pytest.fixture(params=[OLD, NEW])
def terragrunt(request, tool):
    real = tool(request.param)
    real.environment.update(dict.fromkeys(("TG_TF_PATH", "TERRAGRUNT_TFPATH"), str(program(TERRAFORM))))
    return real


def repository(directory, files):
    write_files(directory, files)
    subprocess.run(["git", "init", "-q", directory], check=True)


def load(folder):
    workspace = Workspace(folder)
    return workspace, Unit(workspace.file(folder / "terragrunt.hcl"), workspace)


def plain(value):
    assert value.whole, value
    return json.loads(json_text(value))


def render(terragrunt, folder):
    command = ("render-json",) if terragrunt.package == OLD else ("render", "--json", "--write")
    result = terragrunt.run(folder, *command)
    assert result.returncode == 0, result.stdout
    return json.loads(next(folder.glob("terragrunt?rendered.json")).read_text())


def assert_same_as_rendered(terragrunt, folder):
    rendered, (_, unit) = render(terragrunt, folder), load(folder)
    assert plain(unit.inputs.as_value(None)) == rendered["inputs"]
    assert unit.source.texts == [rendered["terraform"]["source"]]
    generated = {each["path"]: [each["contents"]] for each in rendered["generate"].values()}
    assert {each.path: each.texts for each in unit.generated_files} == generated
    assert [each for each in unit.failures if each.reached] == []


@pytest.mark.parametrize("name", ["bare", "deep", "mixed", "unmerged"])
def test_source_inputs_and_generated_files(terragrunt, tmp_path, name):
    repository(tmp_path, REPOSITORY)
    assert_same_as_rendered(terragrunt, tmp_path / "live/test" / name)


@pytest.mark.parametrize("terragrunt", [NEW], indirect=True)
def test_values_of_a_stack(terragrunt, tmp_path):
    unit = 'terraform { source = "../${values.name}" }\ninputs = { a = values.size, b = try(values.other, 0) }\n'
    repository(tmp_path, {"a/terragrunt.hcl": unit, "a/terragrunt.values.hcl": 'name = "app"\nsize = 2\n'})
    assert_same_as_rendered(terragrunt, tmp_path / "a")


def declaration(name, type_):
    lines = [f"type = {type_}"] * bool(type_) + ['default = "default"'] * (type_ == "string")
    return "\n".join([f'variable "{name}" {{', *lines, "}", f'output "{name}" {{ value = var.{name} }}', ""])


# By name: the variable's type, and the input.
VARIABLES = {
    "untyped_number": (None, "2.5"),
    "untyped_bool": (None, "true"),
    "untyped_map": (None, '{ b = ["<x>"], a = null }'),
    "string_list": ("string", "[1, 2]"),
    "number_text": ("number", '"7"'),
    "any_number": ("any", "3"),
    "any_text": ("any", '"[1, true]"'),
    "any_set": ("any", 'toset(["b", "a"])'),
    "map_text": ("map(number)", "jsonencode({ a = 1 })"),
    "object": ("object({ a = string, b = optional(number, 4) })", "{ a = 1, c = 2 }"),
    "nothing": ("string", "null"),
    "nothing_by_env": ("string", "null"),
    "mocked": ("list(string)", "dependency.net.outputs.ids"),
    **dict.fromkeys(
        ("by_env", "by_option", "by_file", "by_relative", "by_optional", "by_apply"), ("string", '"input"')
    ),
}
RECEIVING = {
    "module/main.tf": "".join(declaration(name, type_) for name, (type_, _) in VARIABLES.items()),
    "net/main.tf": "",
    "net/terragrunt.hcl": "",
    "common.tfvars": 'by_file = "file"\nby_optional = "file"\n',
    "optional.tfvars": 'by_optional = "optional"\n',
    "app/own.tfvars": 'by_relative = "own"\nby_option = "own"\n',
    "root.hcl": """
terraform {
  extra_arguments "replaced" {
    commands  = ["plan"]
    arguments = ["-var", "nothing=root"]
  }
  extra_arguments "files" {
    commands           = get_terraform_commands_that_need_vars()
    arguments          = ["-var-file=own.tfvars", "-var", "by_option=a=b", "-var=by_file=option"]
    required_var_files = ["${get_parent_terragrunt_dir()}/common.tfvars"]
    optional_var_files = ["${get_repo_root()}/optional.tfvars", "${get_repo_root()}/absent.tfvars"]
    env_vars           = { TF_VAR_by_env = "environment", TF_VAR_nothing_by_env = "environment" }
  }
}
""",
    "app/terragrunt.hcl": ROOT % ""
    + """
terraform {
  source = "../module"
  extra_arguments "replaced" {
    commands  = ["apply"]
    arguments = ["-var", "by_apply=apply"]
  }
}
dependency "net" {
  config_path                             = "../net"
  mock_outputs                            = { ids = ["mock"] }
  mock_outputs_allowed_terraform_commands = ["plan", "show"]
}
inputs = {
"""
    + "".join(f'  "{name}" = {value}\n' for name, (_, value) in VARIABLES.items())
    + "}\n",
}


def test_what_terraform_receives(terragrunt, tmp_path):
    repository(tmp_path, RECEIVING)
    folder, plan = tmp_path / "app", tmp_path / "plan"
    result = terragrunt.run(folder, "plan", f"-out={plan}")
    assert result.returncode == 0, result.stdout
    copy = next(folder.glob(".terragrunt-cache/*/*/main.tf")).parent
    shown = subprocess.run(
        [program(TERRAFORM), "show", "-json", plan], cwd=copy, env=terragrunt.environment, capture_output=True
    )
    real = {name: each["after"] for name, each in json.loads(shown.stdout)["output_changes"].items()}

    workspace, unit = load(folder)
    module = workspace.module(unit.source.directory)
    found = given(unit.with_mocks(command="plan"), module.variables)
    inputs = Inputs(found.files, found.environment, found.options, defaults=True)
    root = Evaluation(module, inputs, "plan", Schemas(), Toolchain()).root
    assert {name: plain(root.variable(block)) for name, block in module.variables.items()} == real


def test_a_plain_string_for_a_variable_of_any_type_fails(terragrunt, tmp_path):
    repository(tmp_path, {"main.tf": 'variable "a" { type = any }\n', "terragrunt.hcl": 'inputs = { a = "web" }\n'})
    workspace, unit = load(tmp_path)
    (failure,) = given(unit, workspace.root.variables).failures
    result = terragrunt.run(tmp_path, "plan")
    assert result.returncode != 0
    assert failure.summary in result.stdout


@pytest.mark.parametrize(
    "text",
    [
        "inputs = { a = local.gone }\nlocals { b = 1 }",
        "inputs = { a = var.name }",
        'inputs = { a = read_terragrunt_config("../stage.hcl").name }',
        'inputs = { a = read_terragrunt_config("../failing.hcl").locals.good }',
        'inputs = { a = find_in_parent_folders("gone.hcl") }',
        'include "a" {\n  path = "../stage.hcl"\n  expose = true\n}\ninputs = { a = include.stage.locals.name }',
        'dependency "a" {\n  config_path = "../bare"\n  enabled = false\n}\nlocals { a = dependency.a.outputs.id }',
    ],
)
def test_failures(terragrunt, tmp_path, text):
    files = {"app/terragrunt.hcl": text + "\n", "app/main.tf": "", "stage.hcl": 'locals { name = "a" }\n'}
    repository(tmp_path, files | {"failing.hcl": REPOSITORY["live/test/failing.hcl"]})
    (failure,) = load(tmp_path / "app")[1].failures
    result = terragrunt.run(tmp_path / "app", "plan")
    assert result.returncode != 0
    assert failure.reached
    assert failure.summary in result.stdout
