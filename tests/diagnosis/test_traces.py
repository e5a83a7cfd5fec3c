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


def test_a_file_wins_over_an_earlier_option(tmp_path):
    command = "$ terraform plan -var size=small -var-file=a.tfvars"
    finding, _ = explained(tmp_path, {"a.tfvars": 'size = "huge"'}, command=command)

    assert places(finding) == [("a.tfvars", 1)]


@pytest.mark.parametrize(("command", "confidence"), [("plan", "confirmed"), ("apply saved.tfplan", "likely")])
def test_a_saved_plan_does_not_show_its_options(tmp_path, command, confidence):
    files = {"terraform.tfvars": 'size = "huge"'}
    finding, _ = explained(tmp_path, files, value="(sensitive value)", command=f"$ terraform {command}")

    assert (finding.causes[0].id, finding.causes[0].confidence) == ("unknown-key", confidence)


def checked(tmp_path, *lines, files=None):
    """The first cause of each finding, for these lines of a `locals` block."""
    workspace_of(tmp_path, {"main.tf": "\n".join(["locals {", *lines, "}"]), **(files or {})})
    return [finding.causes[0] for finding in tfdoctor.check(tmp_path).findings]


@pytest.mark.parametrize(
    ("given", "use", "cause"),
    [
        ('["a", "b"]', "local.a[-1]", "negative"),
        ('"a/b"', 'split("/", local.a)[-1]', "negative"),
        ("[]", "local.a[length(local.a) - 1]", "empty"),
        ("{ for k, v in { x = false } : k => v if v }", 'local.a["x"]', "filtered-key"),
        ('{ for v in ["x", "y"] : v => v if v != "x" }', 'local.a["x"]', "filtered-key"),
        ('{ for k, v in { x = "y" } : v => k if v != "" }', 'local.a["x"]', "missing-key"),
        ("merge({ b = { x = 1 } }, { b = { c = { y = 1 } } })", 'lookup(local.a.b, "x")', "replaced-whole"),
        ("merge({ b = { x = 1 } }, { b = { c = { y = 1 } } })", 'lookup(local.a.b.c, "x")', "missing-key"),
        ('["x"]', 'try(join(local.a, ","), [][0])', "swapped-arguments"),
    ],
)
def test_the_kind_of_mistake(tmp_path, given, use, cause):
    assert [each.id for each in checked(tmp_path, f"a = {given}", f"b = {use}")] == [cause]


def test_a_negative_number_keeps_its_sign(tmp_path):
    (cause,) = checked(tmp_path, "a = -300", 'b = cidrhost("10.0.0.0/24", local.a)')

    assert (cause.title, cause.confidence) == ("`cidrhost()` refuses -300 from `local.a`", "confirmed")


def test_one_part_of_a_calculation_is_not_blamed_for_certain(tmp_path):
    (cause,) = checked(tmp_path, "a = 3", 'b = cidrhost("10.0.0.0/24", local.a * 100)')

    assert (cause.title, cause.evidence) == ("A /24 range has no host number 300", ())

    (cause,) = checked(tmp_path, "a = 3", "b = chunklist([1], 1 - local.a)")

    assert cause.confidence == "likely"


def test_a_call_in_a_template_is_traced_by_its_own_arguments(tmp_path):
    use = 'b = templatefile("a.tpl", { x = local.a, y = null })'
    (cause,) = checked(tmp_path, 'a = ""', use, files={"a.tpl": "a ${coalesce(x, y)}"})

    assert cause.title.startswith('`local.a` is "", and so is all else that `coalesce()`')


def test_a_loop_that_failed_is_not_searched_for_a_key(tmp_path):
    files = {
        "main.tf": 'module "m" {\n source = "./m"\n x = { for v in ["a", "a"] : v => 1 if true }\n}\n',
        "m/main.tf": 'variable "x" { type = object({ a = number }) }\nlocals { b = var.x.b }\n',
    }
    workspace_of(tmp_path, files)

    summaries = {each.summary for each in tfdoctor.check(tmp_path).findings}
    assert summaries == {"Duplicate object key", "Unsupported attribute"}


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
