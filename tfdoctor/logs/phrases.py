"""Recognises what Terraform says besides its diagnostics, such as `Apply complete!` or a progress line."""

import re
from typing import Literal, NamedTuple

from tfdoctor.logs import wordings
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import RUNNERS, TERRAFORM


class Phrase(NamedTuple):
    """A sentence that shows how far a run has come."""

    text: str
    phase: Literal["start", "working", "planned", "done", "failed"]
    command: str | None = None


PHRASES = tuple(
    Phrase(text, phase, command) for phase, texts in wordings.load("phases").items() for text, command in texts.items()
)

FAILURE_WORD = Pattern(r"(?i)error|fail|fatal|not |cannot|can't|unable|invalid|denied|unexpected|usage:|no such")

_PHRASE_TEXTS = tuple(phrase.text for phrase in PHRASES)


def phrase_in(text: str) -> Phrase | None:
    if text.startswith("│") or not any(map(text.__contains__, _PHRASE_TEXTS)):
        return None
    for phrase in PHRASES:
        if phrase.text in text:
            # A plan or a quoted line of code can hold any words inside a string.
            before = text[: text.index(phrase.text)]
            if "-exec)" in before or ' = "' in before or "│" in before:
                return None
            return phrase if phrase.text != " to add, " or "Plan: " in before else None
    return None


def is_routine(text: str) -> bool:
    """Whether a line is surely no part of an error message, as progress, a prompt or a CI system's remark is not."""
    start = text.lstrip()
    if any(tool["remark_start"].starts(start) or tool["remark"].occurs_in(text) for tool in (TERRAFORM, RUNNERS)):
        return True
    return text.endswith("-exec):") or bool(progress_in(text) or phrase_in(text) or RUNNERS["shell_prompt"].match(text))


def progress_in(text: str) -> re.Match[str] | None:
    """The part after the address of a line such as `aws_vpc.main: Still creating... [10s elapsed]`."""
    found = TERRAFORM["progress"].search(text)
    return found if found and "-exec)" not in text and ' = "' not in text else None


def names_terraform(text: str) -> bool:
    text = text.lower()
    return "terraform" in text or "tofu" in text or "terragrunt" in text
