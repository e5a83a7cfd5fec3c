"""An edit is offered only if, made in memory, it removes its fault and adds none."""

import subprocess
import sys

import pytest

from tests.real.toolbox import write_files
from tfdoctor import fixing
from tfdoctor.doctor import Doctor
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.model import Cause, Edit, Fix
from tfdoctor.schemas import Schemas
from tfdoctor.trials import trial
from tfdoctor.trials.draft import Draft
from tfdoctor.workspace import Toolchain, Workspace

VARIABLES = 'variable "region" { type = string }\nvariable "subnets" { type = list(string) }\n'
UNDECLARED = (
    'Error: Reference to undeclared input variable\n\n  on main.tf line 4, in output "a":\n   4:   value = {0}\n\n'
    'An input variable with the name "{1}" has not been declared.\n'
)


@pytest.fixture(scope="module")
def knowledge():
    return KnowledgeBase()


@pytest.fixture
def doctor(tmp_path, knowledge):
    def make(files, **assume):
        (tmp_path / ".git").mkdir(exist_ok=True)
        write_files(tmp_path, {"main.tf": files} if isinstance(files, str) else files)
        return Doctor(tmp_path, knowledge=knowledge, assume=assume)

    return make


@pytest.fixture
def drafts(monkeypatch):
    made = []
    monkeypatch.setattr(trial, "Draft", lambda *arguments: made.append(Draft(*arguments)) or made[-1])
    return made


def offered(report):
    """For each finding, the new lines of its automatic fix."""
    previews = (finding.automatic_fix.preview if finding.automatic_fix else () for finding in report.findings)
    return ["\n".join(line[1:].strip() for line in preview if line[0] == "+") for preview in previews]


def checked(doctor):
    return offered(doctor.check([doctor.directory]))


def output(value, name="a"):
    return f'output "{name}" {{\n  value = {value}\n}}\n'


def test_an_edit_that_adds_a_fault_is_withheld_and_its_words_stay(doctor):
    own = doctor(VARIABLES + output("upper(var.subnest)"))
    [finding] = own.check([own.directory]).findings
    assert [(fix.description, fix.edits, fix.preview) for fix in finding.fixes] == [("Refer to `var.subnets`.", (), ())]
    assert (own.directory / "main.tf").read_text() == VARIABLES + output("upper(var.subnest)")


@pytest.mark.parametrize(
    ("value", "name", "wanted"),
    [("upper(var.subnest)", "subnest", ""), ("upper(var.regoin)", "regoin", "value = upper(var.region)")],
)
def test_the_edit_for_a_log_is_tried_too(doctor, value, name, wanted):
    own = doctor(VARIABLES + output(value) + output("var.unrelated", "b"))
    assert offered(own.explain([("log", [UNDECLARED.format(value, name)])])) == [wanted]


def test_of_two_edits_on_one_line_only_the_one_at_fault_is_withheld(doctor):
    own = doctor(VARIABLES + output("[upper(var.regoin), upper(var.subnest)]"))
    assert checked(own) == ["value = [upper(var.region), upper(var.subnest)]", ""]


def test_a_fault_that_an_edit_adds_in_a_called_module_counts(doctor):
    call = 'module "app" {\n  source = "./app"\n  zones  = local.subnest\n}\nlocals {\n  subnets = []\n}\n'
    assert checked(doctor({"main.tf": call, "app/main.tf": 'variable "zones" {}\n' + output("var.zones[0]")})) == [""]
    child = 'variable "zones" {}\n' + output("var.zones")
    assert checked(doctor({"main.tf": call, "app/main.tf": child})) == ["zones  = local.subnets"]


def test_a_fault_that_an_edit_adds_in_a_caller_counts(doctor):
    caller = 'module "app" {\n  source = "./app"\n}\n' + output("upper(module.app.a)")
    child = 'locals {\n  subnets = ["a"]\n}\n' + output("local.subnest")
    assert checked(doctor({"main.tf": caller, "app/main.tf": child})) == [""]


def test_an_edit_that_leaves_its_fault_is_withheld(doctor):
    own = doctor(VARIABLES + output("var.missing"))
    [finding] = own.check([own.directory]).findings
    where = finding.location
    idle = (Edit(where._replace(end_column=where.column), " "),)
    right = (Edit(where, "var.region"),)
    fixes = tuple(Fix("", edits=each) for each in (idle, (Edit(where, "var.absent"),), right))
    findings = [finding._replace(causes=(Cause("", "likely", "", "", fixes=fixes),))]
    assert trial.Trial(own.workspace, Schemas(), Toolchain(), {}).passed(findings) == {right}


def test_a_syntax_fix_may_uncover_the_faults_of_its_block(doctor):
    own = doctor('resource "terraform_data" "a" {\n  input = \'x\'\n  triggers_replace = var.missing\n}\n')
    assert checked(own) == ['input = "x"']


def test_the_name_of_a_block_is_mended_although_its_body_then_fails(doctor):
    own = doctor('resource "terraform_data" "a" {\n  lifecycel {\n    unheard_of = true\n  }\n}\n')
    assert checked(own) == ["lifecycle {"]


def test_a_syntax_error_in_a_mended_block_is_the_fault_of_the_edit(doctor):
    own = doctor('resource "terraform_data" "a" {\n  lifecycel {\n  }\n}\n')
    [finding] = own.check([own.directory]).findings
    header = finding.location._replace(end_column=finding.location.end_column + 2)
    right, broken = ((Edit(header, f"lifecycle {{\n    prevent_destroy ={gap}true"),) for gap in (" ", "\n"))
    findings = [
        finding._replace(causes=(Cause("", "likely", "", "", fixes=(Fix("", edits=broken), Fix("", edits=right))),))
    ]
    assert trial.Trial(own.workspace, Schemas(), Toolchain(), {}).passed(findings) == {right}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("local.sizes[each.key]", "for_each = toset(local.names)"),
        ("local.names[each.key]", ""),
        ("each.value.size", ""),
    ],
)
def test_a_for_each_is_mended_if_its_instances_then_only_lack_a_key(doctor, value, expected):
    values = 'locals {\n  names = ["mail", "billing"]\n  sizes = { mail = 1 }\n}\n'
    own = doctor(f'{values}resource "terraform_data" "a" {{\n  for_each = local.names\n  input = {value}\n}}\n')
    assert checked(own) == [expected]


def test_an_upgrade_goes_step_by_step(doctor):
    source = (
        'provider "helm" {\n  kubernetes {\n    config_path = "a"\n  }\n}\n'
        'resource "helm_release" "a" {\n  name  = "a"\n  chart = "a"\n'
        '  set {\n    name  = "a"\n    value = "b"\n  }\n  set {\n    name  = "c"\n    value = "d"\n  }\n}\n'
    )
    own = doctor(source, helm="3.1.2")
    assert all(checked(own))
    fixing.plan(own.check([own.directory]), own.workspace, unsafe=True).changes.write()
    assert checked(own) == []


@pytest.mark.parametrize(
    ("values", "count"),
    [
        (["upper(var.regoin)"], 1),
        (["upper(var.regoin)", "upper(var.subnest)"], 1),
        (["[var.regoin, upper(var.subnest)]"], 3),
    ],
)
def test_the_number_of_drafts_does_not_grow_with_the_fixes(doctor, drafts, values, count):
    lines = "".join(f"  v{number}_{at} = {value}\n" for number in range(20) for at, value in enumerate(values))
    fixes = checked(doctor(f"{VARIABLES}locals {{\n{lines}}}\n"))
    assert (sum("var.region" in each for each in fixes), sum("var.subnets" in each for each in fixes)) == (20, 0)
    assert len(drafts) == count


def test_between_keystrokes_nothing_is_tried_or_offered(doctor, drafts):
    own = doctor(VARIABLES + output("var.regoin"))
    assert (offered(own.check_module(own.directory, thorough=False)), drafts) == ([""], [])
    assert offered(own.check_module(own.directory)) == ["value = var.region"]


def test_a_report_without_edits_does_not_load_the_trial(doctor):
    folder = doctor(output("var.missing")).directory
    code = "import sys, tfdoctor; assert tfdoctor.check('.').failed; print([m for m in sys.modules if '.trials' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).strip() == "[]"


@pytest.mark.parametrize(("part", "was"), [("a", "a"), ("longer", "b"), ("ong", "b"), ("c", "c"), ("e", "e")])
def test_a_place_in_a_draft_leads_back_to_the_original(tmp_path, part, was):
    write_files(tmp_path, {"main.tf": "a\nb c\nd\n\ne\n"})
    workspace = Workspace(tmp_path)
    old = workspace.file(tmp_path / "main.tf")
    draft = Draft(workspace, [Edit(old.location(2, 3), "longer\n"), Edit(old.location(6, 8), "")])
    new = draft.file(old.path)
    start = new.text.rindex(part)
    assert old.text[slice(*old.span(draft.in_original(new.location(start, start + len(part)))))] == was
