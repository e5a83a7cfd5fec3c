"""Diagnostics that start with a headline, such as `Error: Invalid index`, perhaps after a prefix."""

import re

from tfdoctor.logs import addresses, limits, other_tools, phrases
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics import bullets, layout
from tfdoctor.logs.diagnostics.candidates import Candidate, Certainty
from tfdoctor.logs.diagnostics.extents import HEADLINE, Extent
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.diagnostics.run_output import RunOutput
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import PREFIXES, PROVIDERS, RUNNERS, TERRAFORM

_INNER_HEADLINE = Pattern(r"([│¦] *)?(?<![^\s│¦:\]>|\"'`(*])(Error|Warning): +", "Error: ", "Warning: ")
_ONLY_A_STAMP = Pattern(r"(?i)(?:[\W\d_]|\b(?:[a-z]{1,3}|std(?:err|out)|error|output|info)\b|(?<=\d)[a-z]{1,2})*+$")


def read(output: RunOutput, index: int) -> list[Candidate] | None:
    """What starts at this line. None if it has no headline; an empty list if the headline is another tool's."""
    text = output.lines[index].text
    gutter, inner = split_gutter(text)
    if head := HEADLINE.match(inner):
        quoted = (
            not gutter
            and PROVIDERS["quotes_an_error"].match(output.text_before(index))
            and "Output:" not in output.text_before(index)
        )
        certainty: Certainty = "fallback" if quoted else "bare"
        return _diagnostic(output, index, inner[head.end() :], head[1], certainty, gutter=gutter)
    if TERRAFORM["old_headline"].match(inner.lstrip()) or (bullets.COUNT.match(inner) and output.bullet_follows(index)):
        return _diagnostic(output, index, inner.strip(), "Error", "bare", gutter=gutter)
    if text in ("Errors:", "Warnings:") and output.next_text(index).lstrip().startswith(("* ", "- ")):
        return _listed(output, index)
    if relayed := RUNNERS["relayed_error"].search(text):
        return _diagnostic(output, index, text[relayed.end() :], "Error", "fallback")
    return None if gutter else _prefixed(output, index)


def _prefixed(output: RunOutput, index: int) -> list[Candidate] | None:
    """A headline after other words: a prefix that every line has, or the start of a wrapper's own sentence."""
    text = output.lines[index].text
    head = _INNER_HEADLINE.search(text[:1000]) or TERRAFORM["old_headline_after_prefix"].search(text[:1000])
    if not head or PREFIXES["not_a_prefix"].match(prefix := text[: head.start()]):
        return None
    shape = output.shared_prefix(index, prefix)
    if not head.lastindex:
        return _diagnostic(output, index, text[head.start() :], "Error", "bare", shape=shape)
    # A long stretch that has been searched for a place in vain is not searched again from each of its lines.
    most = 2 if index < output.searched_until and not head[1] else limits.MESSAGE_LINES
    extent = Extent(output.lines, index, text[head.end() :], gutter=bool(head[1]), shape=shape, most=most)
    relayed = phrases.names_terraform(prefix) or "exit status" in prefix
    if extent.framed or any(layout.is_place(row.text) for row in extent.rows):
        own_words = not (shape or head[1] or relayed) and len(prefix.split()) > 6
        return None if own_words else output.candidates(extent, head[2], "certain")
    if len(extent.taken) > limits.PARAGRAPH_LINES and not shape:
        output.searched_until = extent.taken[-1]
    if lead := addresses.leading(prefix):
        extent.rows[0] = Row(prefix + extent.rows[0].text)
    # With nothing else to go by, words before `Error:` make it another program's.
    if not lead and other_tools.printed(extent.rows[0].text, output.next_text(index)):
        return None
    if lead or relayed or _ONLY_A_STAMP.match(prefix):
        return output.candidates(extent, head[2], "fallback" if relayed and not shape else "bare")
    ours = output.in_terraform or any(
        phrases.names_terraform(row.text)
        or PROVIDERS["error_start"].match(row.text)
        or PROVIDERS["error_end"].match(row.text)
        for row in extent.rows
    )
    return output.candidates(extent, head[2], "fallback" if ours else "loose") if shape or ours else None


def _listed(output: RunOutput, index: int) -> list[Candidate]:
    """The `Errors:` and `Warnings:` lists of old releases, and of `-compact-warnings`."""
    extent = Extent(output.lines, index, output.lines[index].text, gutter=False)
    if extent.rows[0].text == "Errors:":
        ours = (
            output.in_terraform or output.bullet_follows(index) or "your configuration" in output.text_before(index, 3)
        )
        return output.candidates(extent, "Error", "fallback" if ours else "loose")
    return output.candidates(extent, "Warning", "bare")


def _diagnostic(
    output: RunOutput, index: int, first: str, word: str, certainty: Certainty, *, gutter: bool = False,
    shape: re.Pattern[str] | None = None,
) -> list[Candidate]:  # fmt: skip
    # GitHub shows a relayed line after an `Error:` of its own.
    inner_gutter, inner = split_gutter(first)
    if again := HEADLINE.match(inner):
        first, word, gutter = inner[again.end() :], again[1], gutter or inner_gutter
    if first.strip() == "╷" or (gutter and first.endswith(" │")):
        return []  # Terraform's box has no right side.
    if first.endswith(" provisioner error") or (
        TERRAFORM["command_error"].starts(first) and "Output:" in first + output.next_text(index)
    ):
        certainty = "certain" if certainty == "bare" else certainty
    elif not gutter and not output.place_follows(index):
        if RUNNERS["exit_line"].match(first) or other_tools.printed(first, output.next_text(index)):
            return []
        if RUNNERS["ends_in_exit"].search(first[-200:]) or RUNNERS["command_failed"].match(first):
            return output.candidates(Extent(output.lines, index, first, gutter=False, shape=shape), word, "fallback")
    return output.candidates(Extent(output.lines, index, first, gutter=gutter, shape=shape), word, certainty)
