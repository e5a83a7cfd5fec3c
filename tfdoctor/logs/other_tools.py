"""Tells the output of a pipeline's other tools from Terraform's, by the wordings in kb/_logs/other-tools.yaml."""

from collections.abc import Iterable
from itertools import islice

from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.phrases import names_terraform, phrase_in, progress_in
from tfdoctor.logs.wordings import OTHER_TOOLS, RUNNERS
from tfdoctor.model import Problem

_INVOCATION = Pattern(
    rf"{RUNNERS['command_prefix'].source}(?:sudo )?(?P<command>(?:{OTHER_TOOLS['program'].source})(?: [^={{ ].*|$))",
    "$",
    "# ",
    "% ",
    "> ",
    "+ ",
    *"❯➜✗",
    "Run ",
)
_BEFORE, _AFTER = 8, 3
"""How many lines with text may lie between an error and a line that opens or closes another tool's output."""


def is_started_by(text: str) -> bool:
    """Whether a line is a prompt that runs a tool which does not wrap Terraform."""
    found = None if text.startswith((" ", "\t", "|", "# ")) else _INVOCATION.match(text[:500])
    return bool(found and not names_terraform(found["command"]) and not OTHER_TOOLS["wraps_terraform"].occurs_in(text))


def shows_one(text: str) -> bool:
    """Whether a line is from another tool, as `npm ERR!` or a frame of a Java stack is."""
    return OTHER_TOOLS["sign"].occurs_in(text) or bool(
        OTHER_TOOLS["stack_frame"].match(text) or OTHER_TOOLS["sign_at_start"].match(text)
    )


def opens_output(text: str) -> bool:
    return bool(OTHER_TOOLS["output_start"].match(text[:300]))


def surround(before: Iterable[str], after: Iterable[str]) -> bool:
    """Whether the lines around a bare error, nearest first, are those of a tool that never runs Terraform."""
    for texts, reach, sign in (
        (before, _BEFORE, OTHER_TOOLS["output_start"]),
        (after, _AFTER, OTHER_TOOLS["output_end"]),
    ):
        for text in islice(filter(None, texts), reach):
            if names_terraform(text) or phrase_in(text) or progress_in(text):
                break
            if sign.match(text[:300]):
                return True
    return False


def prints_like_terraform(problem: Problem) -> bool:
    """Packer, Nomad and TFLint print diagnostics in the same layout."""
    if problem.location and problem.location.reported_path.endswith(OTHER_TOOLS["hcl_file"].clues):
        return True
    return OTHER_TOOLS["lint_reference"].occurs_in(problem.detail) and problem.summary.endswith(")")


def printed(summary: str, next_line: str) -> bool:
    """Whether a bare `Error:` line is known by its words, or by the stack under it, to be another tool's."""
    if OTHER_TOOLS["error"].match(summary) or OTHER_TOOLS["stack_frame"].match(next_line):
        return True
    known = OTHER_TOOLS["error_start"].starts(summary) or bool(OTHER_TOOLS["error_shape"].match(summary))
    return known and not names_terraform(summary)
