"""What `kb check` asks of built-in entries, but not of a team's."""

import pytest

from tfdoctor.authoring import checking

ENTRY = """\
format: 1
title: A widget jammed
causes:
  - id: jam
    match:
      - message: widget w1 jammed
      - message: {any: [widget w2 is stuck, widget w3 is stuck]}
    title: It jammed
    explanation: Widgets do.
    examples:
      - log: 'Error: widget w1 jammed'
      - log: 'Error: widget w3 is stuck'
references: [https://example.com/widgets]
"""
SECOND_EXAMPLE = "      - log: 'Error: widget w3 is stuck'\n"


def faults(folder, built_in, **entries):
    if built_in:
        (folder / "_fields").mkdir()
        (folder / "entry.schema.json").touch()
    for name, text in entries.items():
        (folder / f"{name}.yaml").write_text(text)
    result = checking.check([folder])
    return [f"{fault.line}: {fault.message[:41]}" for fault in result.errors + result.warnings]


def test_a_sound_entry_with_its_match_and_examples_under_the_cause(tmp_path):
    assert faults(tmp_path, True, jam=ENTRY) == []


@pytest.mark.parametrize("built_in", [True, False])
def test_an_alternative_needs_an_example_that_is_no_near_miss(tmp_path, built_in):
    entry = ENTRY.replace(SECOND_EXAMPLE, "") + "unless: {message: w2}\n"
    entry += "examples: [{log: 'Error: widget w2 is stuck', cause: null}]\n"
    assert faults(tmp_path, built_in, jam=entry) == ["7: no example shows this alternative of `mat"] * built_in


@pytest.mark.parametrize("built_in", [True, False])
def test_overrides_excuses_no_example_that_another_entry_answers(tmp_path, built_in):
    found = faults(tmp_path, built_in, jam=ENTRY, rival=ENTRY + "overrides: [jam]\n")
    assert found == [f"{line}: `rival` takes this example. Check that `m" for line in (11, 12)] * built_in


@pytest.mark.parametrize("built_in", [True, False])
def test_a_pattern_must_be_short_enough_to_read(tmp_path, built_in):
    entry = ENTRY.replace("widget w1 jammed\n", "widget w1 jammed" + "|widget w4 jammed" * 11 + "\n")
    assert faults(tmp_path, built_in, jam=entry) == ["6: this pattern has 203 characters. List its"] * built_in


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("    match:\n      - message: widget w1 jammed\n      - ", "    when:\n      ", "1: nothing recognises the"),
        ("- message: widget w1", "- log: widget w1", "6: `log` cannot recognise an error"),
        ("{any:", "{all:", "7: 'any' is a required property"),
        ("w2 is stuck", "w2 (is stuck", "7: not a valid regular expression"),
        (SECOND_EXAMPLE, SECOND_EXAMPLE + "        cause: jam\n", "13: an example under a cause takes no `cause`"),
        (SECOND_EXAMPLE, SECOND_EXAMPLE + "        says: oil\n", "13: the advice lacks 'oil'"),
    ],
)
def test_a_fault_under_a_cause_has_its_line(tmp_path, old, new, expected):
    assert faults(tmp_path, False, jam=ENTRY.replace(old, new))[0].startswith(expected)
