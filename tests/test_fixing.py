"""Whatever faults a module has together, fixing settles, and no part of its source raises."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor import fixing
from tfdoctor.doctor import Doctor
from tfdoctor.hcl import strict
from tfdoctor.knowledge.base import KnowledgeBase

SOUND = 'variable "region" {\n  default = "north"\n}\n'
FAULTY = [
    'output "a" {\n  value = "é ${var.regoin}"\n}\n',
    'variable "b" {\n  type = "string"\n}\n',
    'locals {\n  c = list(list(var.regoin), list("x"))\n}\n',
    'resource "terraform_data" "d" {\n  inptu = jsonencod(var.regoin)\n}\n',
    'resource "terraform_data" "e" {\n  for_each = ["a", "b"]\n}\n',
    'resource "terraform_data" "f" {\n  lifecycle = {\n    prevent_destroy = true\n  }\n}\n',
    "locals {\n  g = <<-EOT\n    ${local.region}\n  EOT\n}\n",
]


@pytest.fixture(scope="module")
def knowledge():
    return KnowledgeBase()


def planned(folder, knowledge):
    doctor = Doctor(folder, knowledge=knowledge, assume={"terraform": "1.9.0"})
    report = doctor.check([folder])
    return report, fixing.plan(report, doctor.workspace, unsafe=True)


@settings(derandomize=True, max_examples=12, deadline=None, database=None)
@given(st.lists(st.sampled_from(FAULTY), min_size=1, unique=True), st.sampled_from(["\n", "\r\n"]))
def test_edits_converge_on_a_valid_module(tmp_path_factory, knowledge, blocks, ending):
    file = tmp_path_factory.mktemp("module") / "main.tf"
    file.write_text("\n".join([SOUND, *blocks]), encoding="utf-8", newline=ending)
    assert planned(file.parent, knowledge)[0].failed
    for _ in range(5):
        report, plan = planned(file.parent, knowledge)
        if not plan.changes.write():
            break
    assert (report.findings, plan.fixes) == ((), [])
    assert strict.accepts(file.read_text(encoding="utf-8"))
    assert file.read_bytes().count(ending.encode()) == file.read_bytes().count(b"\n")


def test_any_start_of_a_file_is_checked_with_findings_inside_it(tmp_path, knowledge):
    text = "\n".join([SOUND, *FAULTY])
    for cut in range(0, len(text), 5):
        (tmp_path / "main.tf").write_text(text[:cut], encoding="utf-8")
        for finding in planned(tmp_path, knowledge)[0].findings:
            assert 1 <= finding.location.line <= text[:cut].count("\n") + 1
