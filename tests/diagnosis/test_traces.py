"""A trace is claimed only where evaluation agrees with the log, and it shows no secret."""

import json

import pytest

import tfdoctor
from tests.workspace.repository import workspace_of

MAIN = 'variable "{name}" {{ {flags} }}\nlocals {{\n  cpus = {{ small = 1 }}[var.{name}]\n}}\n'
LOG = """\
{command}
Error: Invalid index

  on main.tf line 3, in locals:
   3:   cpus = {{ small = 1 }}[var.{name}]
    ├────────────────
    │ var.{name} is {value}

The given key does not identify an element in this collection value.
"""


def explained(tmp_path, files, value='"huge"', command="", name="size", flags=""):
    workspace_of(tmp_path, {"main.tf": MAIN.format(name=name, flags=flags), **files})
    report = tfdoctor.explain_text(LOG.format(value=value, command=command, name=name), directory=tmp_path)
    (finding,) = report.findings
    return finding, json.dumps(tfdoctor.to_json(report))


def places(finding):
    return [(each.location.reported_path, each.location.line) for each in finding.related]


def test_the_origin_comes_first_and_the_entry_keeps_its_id(tmp_path):
    finding, _ = explained(tmp_path, {"terraform.tfvars": '# Sizes\nsize = "huge"\n'})

    (cause,) = finding.causes
    assert (finding.entry, cause.id, cause.confidence) == ("language/invalid-index", "unknown-key", "confirmed")
    assert cause.title.startswith("`size` in terraform.tfvars gives the key `huge`")
    assert places(finding) == [("terraform.tfvars", 2)]


@pytest.mark.parametrize("written", ['size = "large"', 'size = "small"', ""])
def test_values_that_do_not_agree_with_the_log_give_no_trace(tmp_path, written):
    finding, _ = explained(tmp_path, {"terraform.tfvars": written})

    assert finding.causes[0].id != "unknown-key"
    assert places(finding) == []


def test_the_quoted_value_chooses_among_files_of_values(tmp_path):
    finding, _ = explained(tmp_path, {"env/a.tfvars": 'size = "large"', "env/b.tfvars": 'size = "huge"'})

    assert (places(finding), finding.causes[0].confidence) == ([("env/b.tfvars", 1)], "confirmed")


def test_files_that_fit_alike_are_all_named_and_none_is_confirmed(tmp_path):
    finding, _ = explained(tmp_path, {"a.tfvars": 'size = "huge"', "b.tfvars": 'size = "huge"'})

    assert (places(finding), finding.causes[0].confidence) == ([("a.tfvars", 1), ("b.tfvars", 1)], "likely")


def test_the_command_line_chooses_among_them(tmp_path):
    files = {"a.tfvars": 'size = "huge"', "b.tfvars": 'size = "huge"'}
    finding, _ = explained(tmp_path, files, command="$ terraform plan -var-file=b.tfvars")

    assert (places(finding), finding.causes[0].confidence) == ([("b.tfvars", 1)], "confirmed")


def test_an_option_is_not_blamed_on_a_file(tmp_path):
    finding, _ = explained(tmp_path, {"terraform.tfvars": 'size = "huge"'}, command="$ terraform plan -var size=huge")

    assert "terraform.tfvars" not in finding.causes[0].title
    assert "-var" in finding.causes[0].title


@pytest.mark.parametrize(
    ("name", "flags", "secret"),
    [("size", "sensitive = true", "plainword"), ("db_password", "", "plainword"), ("size", "", "x7Kq2mVb91zT")],
)
def test_a_value_that_may_be_secret_is_traced_but_not_shown(tmp_path, name, flags, secret):
    files = {"terraform.tfvars": f'{name} = "{secret}"'}
    finding, document = explained(tmp_path, files, value="(sensitive value)", name=name, flags=flags)

    assert places(finding) == [("terraform.tfvars", 1)]
    assert secret not in document
    assert secret not in json.dumps(tfdoctor.to_json(tfdoctor.check(tmp_path)))


@pytest.mark.parametrize(
    "source",
    [
        "locals { a = { for each in local.data.tokens : each => 1 } }",
        "locals { a = cidrhost(local.data.tokens[0], 1) }",
        "locals { a = tonumber(local.data.tokens[0]) }",
        'locals { a = [for each in local.data.tokens : each if each == "other"][0] }',
        'locals { a = index(local.data.tokens, "other") }',
        'locals { a = { for at, each in local.data.tokens : "${each}${at}" => 1 }["other"] }',
    ],
)
def test_check_shows_no_secret_of_a_data_file(tmp_path, source):
    files = {
        "a.yaml": "tokens: [hunter, hunter]\n",
        "main.tf": f'locals {{ data = yamldecode(file("a.yaml")) }}\n{source}',
    }
    workspace_of(tmp_path, files)

    report = tfdoctor.check(tmp_path)

    assert len(report.findings) == 1
    assert "hunter" not in json.dumps(tfdoctor.to_json(report))
