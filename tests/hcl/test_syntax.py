from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor.hcl import Call, File, For, Node, Opaque, Reference, Template, faults

SAMPLE = """\
# Jobs
resource "terraform_data" "job" {
  input = { for name, job in var.jobs : name => job.size if job.on }
  triggers_replace = <<-EOT
    %{ for host in local.hosts ~}
    ${host} é ${var.port} $${HOME}
    %{ endfor ~}
  EOT

  dynamic "rule" {
    for_each = rule.all
    content {
      port = rule.value
    }
  }
}

locals {
  hosts = [module.net.hosts[0].name, "a\\tb", -1, upper("x")]
}
"""


def parse(text, name="main.tf", **options):
    return File(Path("/repo", name), name, text.encode() if isinstance(text, str) else text, **options)


def value(text):
    return parse(f"a = {text}\n").value("a")


def span(location):
    return location.line, location.column, location.end_line, location.end_column


def test_references_leave_out_what_for_and_dynamic_bind():
    job = parse(SAMPLE).blocks[0]
    assert [each.text for each in job.references] == ["var.jobs", "local.hosts", "var.port", "rule.all"]


def test_columns_count_code_points_also_in_heredocs():
    assert span(parse(SAMPLE).blocks[0].references[2].location) == (6, 17, 6, 25)


@pytest.mark.parametrize(
    "data",
    [SAMPLE.replace("\n", "\r\n").encode(), SAMPLE.encode("utf-8-sig"), SAMPLE.encode("utf-16")],
    ids=["crlf", "bom", "utf-16"],
)
def test_saved_forms_give_the_same_places(data):
    def places(file):
        return [(each.text, span(each.location)) for block in file.blocks for each in block.references]

    assert not parse(data).broken
    assert places(parse(data)) == places(parse(SAMPLE))


@pytest.mark.parametrize(
    ("text", "expected"),
    [('"a\\tb \\u00e9 $${x}"', "a\tb é ${x}"), ('" a "', " a "), ("1e3", 1000), ("12", 12), ("null", None)],
)
def test_literals(text, expected):
    assert value(text).value == expected


def test_steps():
    reference = value('a.b[0]["k"][ * ].c')
    assert reference.names == ("a", "b")
    assert [step.kind for step in reference.steps] == ["attribute", "index", "index", "splat", "attribute"]
    assert span(reference.prefix_location(2)) == (1, 5, 1, 8)


def test_object_keys_are_references_only_in_parentheses():
    found = value("{ a = 1, (b) = 2 }")
    assert [item.name for item in found.items] == ["a", None]
    assert [each.root for each in found.find(Reference)] == ["b"]


def test_calls_and_unwrapping():
    call = value('"${provider::aws::f(a, b...)}"').unwrapped
    assert isinstance(call, Call)
    assert (call.name, len(call.arguments), call.expanded) == ("provider::aws::f", 2, True)
    assert isinstance(value('" ${a}"').unwrapped, Template)
    assert isinstance(value("[for a in b : a]"), For)


def test_an_error_spoils_only_its_own_item():
    file = parse('locals {\n  a = [1,\n  b = var.x\n}\n\nvariable "x" {}\n')
    broken, variable = file.blocks
    assert (broken.broken, variable.broken) == (True, False)
    assert isinstance(broken.value("a"), Opaque)
    assert broken.value("b").text == "var.x"


@pytest.mark.parametrize(
    "text",
    [
        'locals {\n  a = <<EOT\nvariable "x" {\n}\nEOT\n}\n',
        '/*\nvariable "x" {\n}\n*/\nlocals {}\n',
        'check "c" {\ndata "a" "b" {\n}\n}\n',
    ],
)
def test_what_only_looks_like_a_top_level_block(text):
    file = parse(text)
    assert (len(file.blocks), file.broken) == (1, False)


def test_an_unchanged_block_is_kept_and_moves():
    before = parse(SAMPLE)
    kept = before.blocks[1]
    after = parse(SAMPLE.replace("  dynamic", "\n\n  dynamic"), earlier=before)
    assert after.blocks[1] is kept
    assert (kept.file, kept.location.line) == (after, 20)


def test_json():
    text = '{"resource": {"t": {"a": {\n"//": "note",\n"input": "${var.m[\\"k\\"]}", "lifecycle": {"x": true}}}}}'
    (block,) = parse(text, "main.tf.json").blocks
    assert (block.address, list(block.attributes), block.blocks[0].type) == ("t.a", ["input"], "lifecycle")
    assert span(block.references[0].prefix_location(2)) == (3, 13, 3, 18)
    assert parse('{"a": "${b}"}', "x.tfvars.json").string("a") == "${b}"


@pytest.mark.parametrize("name", ["main.tf", "main.tf.json"])
def test_deep_nesting_is_refused(name):
    nested = "[" * 5000 + "]" * 5000
    file = parse(f'{{"locals": {{"a": {nested}}}}}' if "json" in name else f"a = {nested}\n", name)
    assert file.broken
    assert file.segments[0].limit == "it is nested more than 120 levels deep"


def test_valid_text_has_no_faults():
    assert faults.in_text(SAMPLE) == ()


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 400), st.text('{}[]()"\\$%<\n ,=:.#/*“a\r', max_size=4))
def test_any_damage_leaves_ranges_that_match_their_text(at, length, inserted):
    file = parse(SAMPLE[:at] + inserted + SAMPLE[at + length :])
    for node in (node for item in file.items for node in item.find(Node)):
        assert file.text[slice(*file.span(node.location))] == node.text
    for fault in faults.in_text(file.text):
        assert 0 <= fault.origin <= len(file.text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_that_sets_a_long_string_keeps_its_text_wherever_it_stands(newline):
    line = '  note = "Größe of the disk, in GB"'
    comment = '/*\n  c = "this is the end */ # "'
    text = f'# Only a comment\nvariable "a" {{\n{line}\n  b = <<EOT\n{line}\nEOT\n{comment}\n}}\n'
    file = parse(text.replace("\n", newline))
    [block] = file.blocks
    assert not file.broken
    assert list(block.attributes) == ["note", "b"]
    assert block.string("note") == "Größe of the disk, in GB"
    assert block.value("note").text == line.partition("= ")[2]
    assert block.value("b").texts == [line + newline]
