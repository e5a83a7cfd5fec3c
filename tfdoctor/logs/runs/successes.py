"""Finds where commands announced their success, in the output of several that no command line separates."""

from collections.abc import Iterator

from tfdoctor.logs.cleanup.characters import clean
from tfdoctor.logs.phrases import phrase_in

_PLAN_FOOTNOTE = "Saved the plan to: "
"""It follows the totals of the same plan."""


def successes(text: str) -> Iterator[tuple[int, str]]:
    """Each announcement's line number and command, such as `(14, "plan")`. An apply announces its plan as well."""
    partial_plan = False
    for number, line in enumerate(text.split("\n"), 1):
        line = clean(line)
        phrase = phrase_in(line)
        if "Error: " in line:
            partial_plan = False
        elif phrase is None or phrase.text == _PLAN_FOOTNOTE:
            continue
        elif phrase.phase == "failed":
            partial_plan = phrase.command == "plan"
        elif phrase.command and phrase.phase in ("planned", "done") and not partial_plan:
            yield number, phrase.command
