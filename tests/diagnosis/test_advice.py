import pytest

from tfdoctor.address import Address
from tfdoctor.diagnosis import builtin_fields

JAM = """\
2026-01-02T11:38:58.330Z [INFO]  Terraform version: 1.5.7
2026-01-02T11:38:58.330Z [INFO]  CLI args: []string{"terraform", "apply"}
2026-01-02T11:38:59.000Z [DEBUG] provider.terraform-provider-widget_v2.1.0: lubricant level: 3%

Error: Widget "it's" is jammed

  with module.line["a.b"].widget_press.main[0],
  on main.tf line 4, in resource "widget_press" "main":
   4: resource "widget_press" "main" {
"""
MATCH = {"summary": 'Widget "(?P<name>[^"]+)" is jammed'}


def causes(explain, *listed):
    return explain(JAM, a={"match": MATCH, "causes": list(listed)})[0].causes


def test_causes_are_sorted_by_confidence_then_order(explain):
    listed = [{"id": "a", "confidence": "possible"}, {"id": "b"}, {"id": "c"}]
    found = [(cause.id, cause.confidence) for cause in causes(explain, *listed)]
    assert found == [("b", "likely"), ("c", "possible"), ("a", "possible")]


def test_a_confirmed_cause_stands_alone(explain):
    assert [cause.id for cause in causes(explain, {"id": "a"}, {"id": "b", "confidence": "confirmed"})] == ["b"]


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"tool_version": "< 1.6"}, True),
        ({"tool_version": ">= 1.6"}, False),
        ({"provider_version": "~> 2.0"}, True),
        ({"command": "apply|destroy"}, True),
        ({"resource_type": "widget"}, False),
        ({"run.interrupted": False}, True),
        ({"crash.plugin": ".*"}, False),
        ({"source": ["resource", '"main"']}, True),
    ],
)
def test_conditions(explain, when, holds):
    assert causes(explain, {"id": "a", "when": when}, {"id": "b"})[0].id == ("a" if holds else "b")


def test_a_debug_line_is_evidence_and_gives_values(explain):
    (cause,) = causes(
        explain, {"id": "dry", "when": {"log": r"lubricant level: (?P<level>\d+)%"}, "title": "At {level}"}
    )
    assert (cause.title, cause.evidence) == ("At 3", ("Log line 3: lubricant level: 3%",))


def test_commands_carry_quoted_values(explain):
    fix = {"description": "Do.", "commands": ["{tool} import {address} {name}", "skip {unknown}"]}
    (cause,) = causes(explain, {"id": "a", "fixes": [fix]})
    assert cause.fixes[0].commands == ("""terraform import 'module.line["a.b"].widget_press.main[0]' \"it's\"""",)


def test_only_a_confirmed_cause_has_safe_fixes(explain):
    (cause,) = causes(explain, {"id": "a", "fixes": [{"description": "Do.", "safety": "safe"}]})
    assert cause.fixes[0].safety == "review"


def test_a_secret_reaches_no_part_of_a_finding(explain):
    secret = "ghp_" + "a1B2" * 9
    entry = {"match": {"summary": r"bad token (?P<given>\S+)"}, "causes": [{"id": "a", "title": "{given} {source}"}]}
    (finding,) = explain(f'Error: bad token {secret}\n\n  on main.tf line 1:\n   1: x = "{secret}"\n', a=entry)
    assert finding.entry == "a"
    assert secret not in repr(finding)


def test_a_consequence_takes_the_causes_of_its_root(explain):
    follower = {"match": {"summary": "Belt stopped"}, "follows": [{"entry": "a", "same": ["line"]}]}
    log = "".join(f"Error: Belt stopped\n\n  on main.tf line {line}:\n   {line}: x\n\n" for line in (4, 9))
    found = explain(log + JAM.partition("\n\n")[2], a={"match": MATCH}, b=follower)
    assert [(each.entry, each.follows, each.causes[0].title) for each in found] == [
        ("b", 2, "a only"),
        ("b", None, "b only"),
        ("a", None, "a only"),
    ]


def test_errors_that_follow_each_other_keep_one_root(explain):
    entries = {name: {"match": {"summary": f"Belt {name}"}, "follows": [{}]} for name in "ab"}
    assert [each.follows for each in explain("Error: Belt a\n\nError: Belt b\n", **entries)] == [1, None]


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ('module.a["x.y"].data.aws_ami.b[0]', ("data", "b", "aws_ami", "aws")),
        ("aws_subnet.private.1", ("resource", "private", "aws_subnet", "aws")),
        (
            'module.a.provider["registry.terraform.io/hashicorp/google-beta"].eu',
            ("provider", "google-beta", None, "google-beta"),
        ),
        ("provider.aws", ("provider", "aws", None, "aws")),
        ("module.a.output.id", ("output", "id", None, None)),
        ("module.a.module.b", ("module", "b", None, None)),
    ],
)
def test_what_an_address_says(address, expected):
    fields = builtin_fields.of_block(Address.parse(address).header)
    assert tuple(fields.get(name) for name in ("block_type", "block_name", "resource_type", "provider")) == expected


@pytest.mark.parametrize(("file", "expected"), [("main.tf", "widget_press.main"), ("child/main.tf", "unknown")])
def test_an_old_release_gives_the_address_only_in_the_root_module(explain, file, expected):
    log = f'Error: Widget "a" is jammed\n\n  on {file} line 4, in resource "widget_press" "main":\n   4: x\n'
    (finding,) = explain(log, a={"match": MATCH, "causes": [{"id": "a", "title": "{address|unknown}"}]})
    assert finding.causes[0].title == expected
