"""A cause's own `match`, and patterns listed under `any`."""

import pytest

import tfdoctor

ENTRY = """\
format: 1
title: The press failed
match:
  message: The widget press has stopped for good
causes:
  - id: jam
    match:
      - message: lever (?P<lever>\\w+) is jammed
      - message: {any: [gear is stuck, belt has slipped]}
        provider: press
    unless: {message: on purpose}
    title: '{lever|Something} jammed'
    explanation: Widgets do.
  - id: dry
    match: {message: out of oil}
    when: {message: [tank, {any: [north, south]}]}
    title: It ran dry
    explanation: Presses do.
  - id: other
    confidence: possible
    title: It broke
    explanation: Things do.
"""
ON_PRESS = "\n\n  with press_widget.a,"


@pytest.mark.parametrize(
    ("message", "titles"),
    [
        ("lever seven is jammed", ["seven jammed", "It broke"]),
        ("the belt has slipped" + ON_PRESS, ["Something jammed", "It broke"]),
        ("the gear is stuck" + ON_PRESS, ["Something jammed", "It broke"]),
        ("the gear is stuck", []),
        ("lever seven is jammed on purpose", ["It broke"]),
        ("the south tank is out of oil", ["It ran dry", "It broke"]),
        ("the west tank is out of oil", ["It broke"]),
        ("The widget press has stopped for good", ["It broke"]),
        ("The widget press has stopped for good: gear is stuck", ["It broke"]),
    ],
)
def test_a_match_on_a_cause_recognises_the_error_and_picks_that_cause(tmp_path, message, titles):
    (tmp_path / "press.yaml").write_text(ENTRY)
    (finding,) = tfdoctor.explain_text(f"Error: {message}\n", directory=tmp_path, kb=[tmp_path]).findings
    assert [cause.title for cause in finding.causes] == titles
