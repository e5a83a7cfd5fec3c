"""The checks of Terragrunt units."""

import pytest

import tfdoctor
from tests.checks.unit_faults import (
    ACCEPTED,
    BASE,
    DEPENDENCY,
    DNS,
    DROPPED,
    ERRORS,
    MENDABLE,
    SITE,
    WORKING,
    added,
    changed,
)
from tests.cli.in_process import invoke
from tests.workspace.repository import workspace_of
from tfdoctor.doctor import Doctor


def check(root, files, path="."):
    workspace_of(root, files)
    return tfdoctor.check(root / path).findings


def outline(root, files, path="."):
    return [(each.severity, each.causes[0].id) for each in check(root, files, path)]


def place(location):
    return f"{location.reported_path}:{location.line}"


@pytest.mark.parametrize("name", ERRORS)
def test_errors(tmp_path, name):
    files, cause = ERRORS[name]
    assert outline(tmp_path, files) == [("error", cause)]


@pytest.mark.parametrize("name", DROPPED)
def test_an_input_that_is_dropped(tmp_path, name):
    assert outline(tmp_path, DROPPED[name]) == [("warning", "near-miss")]


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_terragrunt_accepts(tmp_path, name):
    assert outline(tmp_path, ACCEPTED[name]) == []


@pytest.mark.parametrize("files", [*(files for files, _ in MENDABLE.values()), *DROPPED.values()])
def test_edits(tmp_path, monkeypatch, files):
    workspace_of(tmp_path, files)
    monkeypatch.chdir(tmp_path)
    invoke(["check", "--fix", "--unsafe-fixes"])
    assert {name: (tmp_path / name).read_text() for name in WORKING} == WORKING


def test_a_cycle_names_its_units_from_any_of_them(tmp_path):
    (finding,) = check(tmp_path, ERRORS["cycle"][0])
    assert finding.causes[0].title.endswith("live/prod/dns -> live/prod/site -> live/prod/dns")
    assert [place(each.location) for each in finding.related] == [f"{DNS}:8", f"{SITE}:8"]
    assert outline(tmp_path, {}, "live/prod/site") == [("error", "named")]


def test_a_fault_in_an_included_file_names_the_unit_that_it_fails_for(tmp_path):
    (finding,) = check(tmp_path, changed(BASE, "30", "dependency.dns.outputs.zone_id"))
    assert (place(finding.location), [place(each.location) for each in finding.related]) == (f"{BASE}:2", [f"{DNS}:1"])


def test_a_path_in_a_shared_file_gets_no_edit(tmp_path):
    files = added("live/prod/site/extra.hcl", DEPENDENCY.replace("../dns", "../../dns"), changed(SITE, DEPENDENCY, ""))
    (finding,) = check(tmp_path, added(SITE, 'include "extra" {\n  path = "extra.hcl"\n}\n', files))
    assert (finding.causes[0].fixes[0].description, finding.automatic_fix) == ("Write `../dns`, which is a unit.", None)


def test_another_environment_is_not_suggested(tmp_path):
    files = {"live/dev/mail/terragrunt.hcl": ""} | added(SITE, 'dependencies {\n  paths = ["../../mail"]\n}\n')
    (finding,) = check(tmp_path, files)
    assert "dev" not in finding.causes[0].fixes[0].description


def test_a_wrong_path_does_not_hide_another_fault(tmp_path):
    files = changed(SITE, "outputs.zone_id", "outputs.servers", ERRORS["ordering"][0])
    assert outline(tmp_path, files) == [("error", "output-undeclared"), ("error", "no-unit-there")]


MOCKED = changed(SITE, '"../dns"', '"../dns"\n  mock_outputs = { servers = 1 }', ERRORS["no-output"][0])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (MOCKED, "output-undeclared"),
        (added(SITE, 'skip = get_env("SKIP") != ""\n', ERRORS["label"][0]), "label"),
        (changed(SITE, "host_name", "host_nam", added("live/prod/site/ci.tfvars", 'host_name = "a"')), "near-miss"),
        (changed(SITE, "keep_backups = true", "retension_days = 9"), "near-miss"),
    ],
    ids=["mocked", "skipped", "named-file", "override"],
)
def test_what_may_not_fail_is_a_warning(tmp_path, files, cause):
    assert outline(tmp_path, files) == [("warning", cause)]


MISSING_INCLUDE = changed(SITE, "base.hcl", "account.hcl")


@pytest.mark.parametrize(
    "files",
    [
        changed(SITE, '  host_name    = "www"\n', ""),
        changed(SITE, "keep_backups = true", "enable_keep_backups = { daily = true }"),
        changed(DNS, "../../../lib/dns", "git::https://git.example/dns.git", ERRORS["no-output"][0]),
        added("live/account.hcl.example", "", MISSING_INCLUDE),
        added(".gitignore", "account.hcl\n", MISSING_INCLUDE),
        added(".gitmodules", "[submodule]\n\tpath = live/prod/mail\n", ERRORS["ordering"][0]),
        added("live/terragrunt.stack.hcl", 'unit "a" {\n  no_dot_terragrunt_stack = true\n}', ERRORS["ordering"][0]),
        added("terragrunt.stack.hcl", 'unit "a" {\n  source = "live/prod/site"\n}', ERRORS["ordering"][0]),
        changed(SITE, '"../dns"', '"../dns"\n  mock_outputs = jsondecode(get_env("MOCKS"))', ERRORS["no-output"][0])
        | {"lib/dns/main.tf": ""},
    ],
    ids=["environment", "other-shape", "remote", "copied", "ignored", "submodule", "stack", "template", "only-mocks"],
)
def test_what_may_come_from_outside_is_not_reported(tmp_path, files):
    assert outline(tmp_path, files) == []


def test_a_parent_file_is_judged_only_for_the_units_that_include_it(tmp_path):
    parent = 'terraform {\n  source = "${get_terragrunt_dir()}/../../lib"\n}\n' + DEPENDENCY
    files = {"live/terragrunt.hcl": parent, "lib/main.tf": "", "live/dns/terragrunt.hcl": ""}
    assert (
        outline(tmp_path, files | {"live/a/terragrunt.hcl": "include {\n  path = find_in_parent_folders()\n}\n"}) == []
    )


def test_a_change_to_the_other_unit_is_seen(tmp_path):
    workspace_of(tmp_path, WORKING)
    doctor, found = Doctor(tmp_path), []
    for name, text in ((DNS, ERRORS["cycle"][0][DNS]), (DNS, WORKING[DNS]), ("lib/dns/main.tf", "")):
        (tmp_path / name).write_text(text)
        doctor.workspace.invalidate(tmp_path / name)
        found.append([each.causes[0].id for each in doctor.check_module((tmp_path / SITE).parent).findings])
    assert found == [["named"], [], ["output-undeclared"]]


def test_a_folder_with_no_unit_in_the_order_fails_only_some_runs(tmp_path):
    files = added(SITE, 'dependencies {\n  paths = ["../../../lib/dns"]\n}\n')
    assert outline(tmp_path, files) == [("warning", "no-unit-there")]


@pytest.mark.parametrize("written", ['"../dns"', 'find_in_parent_folders("base.hcl")'])
def test_a_password_in_a_url_that_is_given_as_a_path_is_masked(tmp_path, written):
    (finding,) = check(tmp_path, changed(SITE, written, '"https://deploy:tulip-harbour@git.example/live"'))
    assert "git.example" in finding.summary
    assert "tulip" not in finding.summary + finding.causes[0].title
