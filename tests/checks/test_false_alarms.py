"""What the real tool accepts is no error. Each kind has a twin that it rejects, which must stay one."""

import pytest

import tfdoctor
from tests.workspace.repository import workspace_of
from tfdoctor.doctor import Doctor
from tfdoctor.workspace import survey

UNDECLARED = "Reference to undeclared input variable"
USES_STAGE = 'output "stage" {\n  value = var.stage\n}\n'
DECLARES_STAGE = 'variable "stage" {}\n'
FAILS_IF_OLD = """
variable "old" { default = true }
locals { sizes = { disk = 1 } }
output "size" { value = var.old ? local.sizes.volume : local.sizes.disk }
"""


def errors(root, files, path=".", **options):
    workspace_of(root, files)
    return [each.summary for each in tfdoctor.check(root / path, **options).findings if each.severity == "error"]


HIDDEN_LOCALS = "".join(f'  {name} = jsondecode(get_env("A"))\n' for name in ("tag", "on", "text", "names", "stage"))


def unit(source='"../../lib/queue"', contents=f"<<EOT\n{DECLARES_STAGE}EOT"):
    blocks = f'terraform {{\n  source = {source}\n}}\ngenerate "a" {{\n  path = "a.tf"\n  contents = {contents}\n}}\n'
    return f"{blocks}locals {{\n{HIDDEN_LOCALS}}}\n"


@pytest.mark.parametrize("path", [".", "lib/queue"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (unit(), []),
        (unit('get_env("CI") == "" ? "../../lib//queue" : "../../lib//other"'), []),
        (unit('"git::https://git.example/infra.git//lib/queue?ref=${local.tag}"'), []),
        (unit('"${run_cmd("top")}/lib//queue"'), []),
        (unit('"../../lib/${values.name}"'), []),
        (unit('format("%s", values.source)'), []),
        (unit(contents='file("../stage.txt")'), []),
        (unit(contents='local.on ? file("../stage.txt") : ""'), []),
        (unit(contents="local.text"), []),
        (unit(contents='<<EOT\n%{ for n in local.names }\nvariable "${n}" {}\n%{ endfor }\nEOT'), []),
        (unit('"../../lib/other"'), [UNDECLARED]),
        (unit('"git::https://git.example/infra.git//lib/other?ref=${local.tag}"'), [UNDECLARED]),
        (unit('"tfr:///acme/queue/aws?version=1.0.0"'), [UNDECLARED]),
        (unit(contents='file("../zone.txt")'), [UNDECLARED]),
        (unit(contents='<<EOT\nprovider "x" {\n  stage = "${local.stage}"\n}\nEOT'), [UNDECLARED]),
    ],
)
def test_names_that_a_unit_may_generate(tmp_path, text, path, expected):
    files = {"lib/queue/main.tf": USES_STAGE, "lib/other/main.tf": "", "live/queue/terragrunt.hcl": text}
    files |= {"live/stage.txt": DECLARES_STAGE, "live/zone.txt": 'variable "stage_zone" {}\n'}
    assert errors(tmp_path, files, path) == expected


def test_an_include_that_cannot_be_worked_out_may_be_any_file(tmp_path):
    files = {"lib/queue/main.tf": USES_STAGE, "live/queue/terragrunt.hcl": 'include {\n  path = get_env("BASE")\n}\n'}
    assert errors(tmp_path, files) == [UNDECLARED]
    assert errors(tmp_path, {"base/common.hcl": unit()}) == []


def test_a_search_that_gave_up_proves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(survey, "MAX_SURVEYED_FOLDERS", 2)
    with pytest.raises(tfdoctor.TfdoctorError, match="Undeclared names in lib/queue are not reported") as raised:
        errors(tmp_path, {"lib/queue/main.tf": USES_STAGE, "live/queue/terragrunt.hcl": unit()})
    assert raised.value.report.findings == ()


def test_a_change_to_what_is_generated_is_seen(tmp_path):
    text = unit(contents='file("../stage.txt")')
    workspace_of(tmp_path, {"lib/queue/main.tf": USES_STAGE, "live/queue/README": "", "live/stage.txt": ""})
    doctor, failed = Doctor(tmp_path), []
    for name, new in (("README", ""), ("live/queue/terragrunt.hcl", text), ("live/stage.txt", DECLARES_STAGE)):
        (tmp_path / name).write_text(new)
        doctor.workspace.invalidate(tmp_path / name)
        failed.append(doctor.check_module(tmp_path / "lib/queue").failed)
    assert failed == [True, True, False]


def test_a_new_link_is_seen(tmp_path):
    workspace_of(tmp_path, {"parts/a.tf": USES_STAGE, "site/main.tf": DECLARES_STAGE})
    doctor = Doctor(tmp_path)
    assert doctor.check_module(tmp_path / "parts").failed
    (tmp_path / "site/a.tf").symlink_to("../parts/a.tf")
    doctor.workspace.invalidate(tmp_path / "site/a.tf")
    assert not doctor.check_module(tmp_path / "parts").failed


def test_a_file_that_every_unit_overwrites_is_not_judged(tmp_path):
    files = {"lib/queue/a.tf": USES_STAGE, "live/queue/terragrunt.hcl": unit(contents='""\n  if_exists = "overwrite"')}
    assert errors(tmp_path, files) == []
    assert errors(tmp_path, {"live/plain/terragrunt.hcl": 'terraform {\n  source = "../../lib/queue"\n}\n'}) == [
        UNDECLARED
    ]


def test_a_hook_may_copy_in_what_is_missing(tmp_path):
    hook = 'terraform {\n  before_hook "a" {\n    execute = ["cp", "-r", "../parts/.", "."]\n  }\n}\n'
    files = {"main.tf": USES_STAGE + 'module "queue" {\n  source = "./queue"\n}\n', "terragrunt.hcl": ""}
    assert errors(tmp_path, files) == [UNDECLARED, "Unreadable module directory"]
    assert errors(tmp_path, {"terragrunt.hcl": hook}) == []


def test_a_file_that_a_unit_copies_is_not_a_module(tmp_path):
    files = {"parts/a.tf": USES_STAGE, "live/queue/terragrunt.hcl": unit('"git::x"', 'file("../../parts/a.tf")')}
    assert errors(tmp_path, files) == []


@pytest.mark.parametrize(("beside", "expected"), [(DECLARES_STAGE, []), ("", [UNDECLARED])])
def test_a_linked_file_is_judged_where_it_is_linked(tmp_path, beside, expected):
    shared = USES_STAGE + 'module "queue" {\n  source = "../../lib"\n}\n'
    workspace_of(tmp_path, {"parts/a.tf": shared, "sites/eu/main.tf": beside, "lib/main.tf": ""})
    (tmp_path / "sites/eu/a.tf").symlink_to("../../parts/a.tf")
    assert errors(tmp_path, {}, "parts") == errors(tmp_path, {}, "sites") == expected


@pytest.mark.parametrize(
    ("repetition", "fails"),
    [
        ("", True),
        ("count = true ? 1 : 0", True),
        ('for_each = toset(["a"])', True),
        ("count = 0", False),
        ("for_each = {}", False),
        ('count = terraform.workspace == "prod" ? 1 : 0', False),
    ],
)
def test_a_module_that_may_be_switched_off_is_not_evaluated(tmp_path, repetition, fails):
    files = {
        "main.tf": f'module "outer" {{\n  source = "./outer"\n  {repetition}\n}}\n',
        "outer/main.tf": 'module "inner" {\n  source = "../inner"\n}\n',
        "inner/main.tf": FAILS_IF_OLD,
    }
    assert errors(tmp_path, files) == ["Unsupported attribute"] * fails


@pytest.mark.parametrize(
    ("others", "fails"),
    [
        ({"terraform.tfvars": "old = true", "a.auto.tfvars": "old = false"}, False),
        ({"terraform.tfvars": "old = false", "a.auto.tfvars": "old = true"}, True),
        ({"a.auto.tfvars": "old = true", "b.auto.tfvars.json": '{"old": false}'}, False),
        ({"prod.tfvars": "old = false"}, False),
        ({"live/terragrunt.hcl": 'terraform {\n  source = "../"\n}\ninputs = { old = false }\n'}, False),
    ],
)
def test_the_value_that_wins_decides(tmp_path, others, fails):
    assert errors(tmp_path, {"main.tf": FAILS_IF_OLD, **others}) == ["Unsupported attribute"] * fails


@pytest.mark.parametrize("text", ["stage = YOURS\n", "stage = <your stage>\n", "stage = 1\nstage = 2\n"])
@pytest.mark.parametrize(
    ("name", "path", "severity"),
    [
        ("terraform.tfvars", ".", "error"),
        ("prod.tfvars", "prod.tfvars", "error"),
        ("prod.tfvars", ".", "warning"),
        ("example.tfvars", "example.tfvars", "warning"),
        ("inner/terraform.tfvars", ".", "warning"),
    ],
)
def test_a_fault_in_values_is_an_error_only_if_they_are_in_use(tmp_path, text, name, path, severity):
    root = DECLARES_STAGE + 'module "inner" {\n  source = "./inner"\n}\n'
    workspace_of(tmp_path, {"main.tf": root, "inner/main.tf": "", name: text})
    assert {each.severity for each in tfdoctor.check(tmp_path / path).findings} == {severity}


@pytest.mark.parametrize(
    ("original", "override"),
    [
        ('terraform {\n  backend "s3" {\n    key = var.key\n  }\n}\n', 'terraform {\n  backend "local" {}\n}\n'),
        ("terraform {\n  cloud {\n    organization = var.org\n  }\n}\n", 'terraform {\n  backend "local" {}\n}\n'),
        ("locals {\n  a = { b = 1 }\n  c = local.a.d\n}\n", "locals {\n  c = 1\n}\n"),
    ],
)
def test_what_an_override_replaces_is_not_judged(tmp_path, original, override):
    assume = {"terraform": "1.15.5"}
    assert len(errors(tmp_path, {"main.tf": original}, assume=assume)) == 1
    assert errors(tmp_path, {"z_override.tf": override}, assume=assume) == []


def test_count_and_for_each_clash_only_in_one_block(tmp_path):
    block = 'resource "terraform_data" "job" {{\n  {}\n}}\n'.format
    assert errors(tmp_path, {"main.tf": block("for_each = {}"), "override.tf": block("count = 1")}) == []
    assert errors(tmp_path, {"main.tf": block("for_each = {}\ncount = 2")}) == [
        'Invalid combination of "count" and "for_each"'
    ]


def requires(**providers):
    lines = (f'{name} = {{ source = "{source}", version = "{at}" }}\n' for name, (source, at) in providers.items())
    return f"terraform {{\nrequired_providers {{\n{''.join(lines)}}}\n}}\n"


def lock(host, version):
    return f'provider "{host}/hashicorp/tls" {{\n  version = "{version}"\n}}\n'


@pytest.mark.parametrize(
    ("host", "engine", "fails"),
    [
        ("registry.opentofu.org", "terraform", False),
        ("registry.terraform.io", "opentofu", False),
        ("mirror.example", None, False),
        ("registry.opentofu.org", "opentofu", True),
        ("registry.opentofu.org", None, True),
    ],
)
def test_a_lock_counts_only_for_its_own_host(tmp_path, host, engine, fails):
    files = {"main.tf": requires(tls=("hashicorp/tls", "~> 4.0")), ".terraform.lock.hcl": lock(host, "3.4.0")}
    found = errors(tmp_path, files, assume={engine: "1.9.0"} if engine else {})
    assert found == ["Inconsistent dependency lock file"] * fails


@pytest.mark.parametrize(("engine", "fails"), [("opentofu", False), ("terraform", True)])
def test_one_name_on_two_hosts_is_two_providers(tmp_path, engine, fails):
    text = requires(tls=("hashicorp/tls", "~> 4.0"), old=("registry.terraform.io/hashicorp/tls", "~> 3.0"))
    assert len(errors(tmp_path, {"main.tf": text}, assume={engine: "1.9.0"})) == fails


@pytest.mark.parametrize(("inner", "fails"), [(">= 3.0", False), ("> 4.1.0-rc1", False), ("< 4.0", True)])
def test_one_exact_constraint_lets_the_others_allow_a_prerelease(tmp_path, inner, fails):
    files = {
        "main.tf": requires(tls=("hashicorp/tls", "4.1.0-rc2")) + 'module "inner" {\n  source = "./inner"\n}\n',
        "inner/main.tf": requires(tls=("hashicorp/tls", inner)),
        ".terraform.lock.hcl": lock("registry.terraform.io", "4.1.0-rc2"),
    }
    assert len(errors(tmp_path, files)) == fails
