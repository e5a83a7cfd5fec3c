"""A configuration that is too large to evaluate gives a notice, and no error of its own."""

import tfdoctor
from tfdoctor.semantics.modules import scenarios
from tfdoctor.workspace import Workspace

PROVIDER = 'provider "random" {}\n'


def check(folder, monkeypatch, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    report = tfdoctor.check(".")
    assert any("evaluated only in part" in notice for notice in report.notices)
    return [finding.summary for finding in report.findings]


def test_a_data_file_that_is_too_large_hides_no_other_fault(tmp_path, monkeypatch):
    source = 'locals {\n  hosts = yamldecode(file("hosts.yaml"))\n  first = [][0]\n}\n'
    files = {"main.tf": PROVIDER + source, "hosts.yaml": "- a host\n" * 300_000}
    assert check(tmp_path, monkeypatch, files) == ["Invalid index"]


def test_converting_one_value_for_many_instances_spends_the_budget(tmp_path, monkeypatch):
    call = 'module "all" {\n  source = "./all"\n  count = 900\n  ports = local.ports\n}\n'
    files = {
        "main.tf": PROVIDER + "locals {\n  ports = range(1000)\n}\n" + call,
        "all/main.tf": 'variable "ports" {\n  type = list(string)\n}\n',
    }
    assert check(tmp_path, monkeypatch, files) == []


def test_many_failures_on_a_large_value_are_not_all_traced(tmp_path, monkeypatch):
    source = "".join(f"  a{number} = range(1000)[1000]\n" for number in range(30))
    assert check(tmp_path, monkeypatch, {"main.tf": f"locals {{\n{source}}}\n"}) == ["Invalid index"] * 21


def test_a_run_with_the_defaults_is_evaluated_only_if_it_takes_one(tmp_path):
    (tmp_path / "main.tf").write_text(PROVIDER + 'variable "size" {\n  default = 1\n}\n')
    assert [each.is_certain for each in scenarios.of_folder(Workspace(tmp_path).root)] == [True, False]
    (tmp_path / "terraform.tfvars").write_text("size = 2\n")
    assert [each.is_certain for each in scenarios.of_folder(Workspace(tmp_path).root)] == [True]
