"""What passes between checks, probes, entries and edits."""

import inspect
from pathlib import Path

import pytest
import yaml

from tests.real.toolbox import write_files
from tfdoctor import edits
from tfdoctor.authoring import vocabulary
from tfdoctor.diagnosis import builtin_fields, probes
from tfdoctor.doctor import Doctor

RELEASED = yaml.safe_load(Path(__file__).with_name("released_vocabulary.yaml").read_text("utf-8"))
HELM = """terraform {
  required_providers {
    helm = { source = "hashicorp/helm", version = "3.1.2" }
  }
}
resource "helm_release" "a" {
  name  = "a"
  chart = "a"
  set {
    name  = "x"
    value = "y"
  }
}
"""


def first_cause(folder, source, match, title="Title", **fix):
    """What a team's own entry makes of the first problem that `check` finds."""
    cause = {"id": "a", "confidence": "confirmed", "title": title, "explanation": "Why."}
    entry = {"title": "Ours", "match": [match], "causes": [cause | {"fixes": [{"description": "Do it."} | fix]}]}
    write_files(folder, {"main.tf": source, "kb/ours.yaml": yaml.safe_dump(entry)})
    finding = Doctor(folder, kb=[folder / "kb"]).check([folder]).findings[0]
    assert finding.entry == "ours"
    return finding.causes[0]


@pytest.mark.parametrize("name", probes.names())
def test_a_probe_takes_what_it_declares(name):
    probe = probes.load(name)
    declared = [*probe.inputs, *probe.builds_on]
    inspect.signature(probe.gather).bind("the case", **dict.fromkeys(declared))
    assert len(set(declared)) == len(declared)
    assert set(probe.builds_on) <= set(probes.names()) - {name}


@pytest.mark.parametrize(
    ("source", "field", "value"),
    [
        ("locals {\n  a = local.b\n  b = local.a\n}\n", "cycle.path", "local.a -> local.b -> local.a"),
        ('variable "zone" {}\nlocals { a = var.zoen.id }\n', "reference.meant", "var.zone"),
        ("locals { a = resource.a_b.c.id }\n", "reference.written", "a_b.c"),
        ('variable "a" {}\nvariable "a" {}\n', "duplicate.verdict", "identical"),
        ("locals { a = lenght([]) }\n", "function.meant", "length"),
        ('resource "a_b" "c" { d = each.key }\n', "scope.verdict", "no-repetition"),
        ('resource "a_b" "c" { count = 1 }\nlocals { a = a_b.c.id }\n', "instances.replacement", "a_b.c[0]"),
        ("locals {\n  a = 'b'\n}\n", "syntax.fault", "single-quotes"),
        (HELM.replace('"3.1.2"', '"> 3.0, < 2.0"'), "constraint.verdict", "conflict"),
    ],
)
def test_a_checks_facts_reach_the_probe_without_any_capture(tmp_path, source, field, value):
    assert first_cause(tmp_path, source, {"kind": "check"}, f"{{{field}}}").title == value


@pytest.mark.parametrize(
    "written",
    [
        {},
        {"source": "{schema.source|}", "key": "{schema.key|}", "release": "{schema.release|}"},
        {"source": "hashicorp/helm", "key": "helm_release.set", "release": "3.1.2"},
    ],
)
def test_an_edit_takes_its_schema_from_the_probe_or_as_the_entry_spells_it(tmp_path, written):
    match, fix = {"message": 'Blocks of type "(?P<unknown_block>set)"'}, {"with": {"name": "{schema.name}"} | written}
    cause = first_cause(tmp_path, HELM, match, edit="block-to-argument", **fix)
    assert "+  set = [" in cause.fixes[0].preview


def test_what_the_entry_spells_wins_over_the_probe(tmp_path):
    match, fix = {"message": '"(?P<unknown_block>set)"'}, {"with": {"name": "{schema.name}", "key": ""}}
    assert "+  set = {" in first_cause(tmp_path, HELM, match, edit="block-to-argument", **fix).fixes[0].preview


def test_an_edit_is_left_out_when_nothing_supplies_a_fact_that_it_needs(tmp_path):
    cause = first_cause(tmp_path, HELM, {"kind": "check"}, edit="replace-item", **{"with": {"name": "set"}})
    assert (cause.fixes[0].description, cause.fixes[0].edits) == ("Do it.", ())


def test_a_syntax_edit_works_for_a_log_although_the_entry_uses_no_probe(tmp_path, explain):
    write_files(tmp_path, {"main.tf": "locals {\n  a = 'b'\n}\n"})
    cause = {"id": "a", "confidence": "confirmed", "fixes": [{"description": "Do it.", "edit": "mend-syntax"}]}
    log = "Error: Invalid character\n\n  on main.tf line 2, in locals:\n   2:   a = 'b'\n\nNot valid.\n"
    (finding,) = explain(log, ours={"match": [{"summary": "Invalid character"}], "causes": [cause]})
    assert finding.causes[0].fixes[0].preview == ("-  a = 'b'", '+  a = "b"')


def test_every_released_name_is_still_there():
    assert set(RELEASED["built_in"]) <= set(builtin_fields.FIELDS)
    for name, fields in RELEASED["probe_fields"].items():
        assert set(fields) <= set(probes.load(name).fields), name
    for name, captures in RELEASED["probe_captures"].items():
        assert set(captures) <= set(probes.load(name).inputs), name
    assert set(RELEASED["edit_arguments"]) <= set(edits.names())
    for name, arguments in RELEASED["edit_arguments"].items():
        required, optional = vocabulary.edit_keys(name)
        assert set(required) <= set(arguments) <= {*required, *optional}, name
