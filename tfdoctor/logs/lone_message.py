"""A message that was pasted alone: short input with no diagnostic, such as `ClientException: No such family`."""

import re
from collections.abc import Iterator, Sequence

from tfdoctor.logs import limits, other_tools
from tfdoctor.logs.cleanup import characters
from tfdoctor.logs.wordings import OTHER_TOOLS, PROVIDERS, RUNNERS, TERRAFORM, TERRAGRUNT
from tfdoctor.model import Problem, Run

_TYPED = {"“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "‘": "'", "’": "'", "…": "...", "—": "--"}
_TYPED |= dict.fromkeys("‐‑‒–−", "-")
_QUOTES = "\"'`"
_QUOTED = r"""(?<!\w)(["'`])([^"'`]*)\1"""
_BARE_REPLIES = {"bare_status": PROVIDERS["before_bare_status"].clues, "bare_code": PROVIDERS["before_bare_code"].clues}
"""How a service's reply starts, with what the SDKs print before that."""


def marked(problems: Sequence[Problem], runs: Sequence[Run], lines: Sequence[str]) -> tuple[Problem, ...]:
    """The problems of a short log, with its loose text as one message whose `pasted` field is set.

    The paragraphs of a message that has several stay after it, since they may be separate messages after all.
    """
    loose = [problem for problem in problems if problem.kind == "unmarked"]
    if not loose or len(runs) != 1 or runs[0].succeeded or runs[0].cancelled:
        return tuple(problems)
    if any(problem.kind not in ("unmarked", "silent") for problem in problems) or any(map(_is_foreign, lines)):
        return tuple(problems)
    first, *rest = loose
    if RUNNERS["exit_line"].match(first.summary) or TERRAFORM["shown_value"].match(first.summary):
        return tuple(problems)
    paragraphs = [first.detail, *(text for each in rest for text in (each.summary, each.detail))]
    message = first._replace(detail="\n\n".join(filter(None, paragraphs))[: limits.TEXT_CHARACTERS])
    fields = {**first.fields, "pasted": _speaker(message)}
    if any(TERRAGRUNT["lone_error"].occurs_in(line) for line in lines):
        fields["tool"] = "terragrunt"
    return (message._replace(fields=fields), *(problem for problem in problems if rest or problem is not first))


def _is_foreign(line: str) -> bool:
    line = characters.clean(line)
    text = line.strip()
    return other_tools.shows_one(line) or other_tools.opens_output(text) or OTHER_TOOLS["lone_error"].occurs_in(text)


def _speaker(message: Problem) -> str:
    """Whose words they look like: a `provider`'s, a cloud `service`'s, or any program's `text`."""
    text = _typed(f"{message.summary} {message.detail}").lstrip(_QUOTES)
    if message.address or PROVIDERS["lone_frame"].occurs_in(text) or PROVIDERS["error_start"].match(text):
        return "provider"
    return "service" if any(PROVIDERS[key].match(text) for key in (*_BARE_REPLIES, "coded_reply")) else "text"


def readings(message: Problem) -> Iterator[Problem]:
    """The message as it was pasted, and then each way in which it may have been printed before that."""
    seen = set()
    for reading in _readings(message):
        if (reading.summary, reading.detail) not in seen:
            seen.add((reading.summary, reading.detail))
            yield reading


def _readings(message: Problem) -> Iterator[Problem]:
    yield message
    summary, detail = _unquoted(_typed(message.summary), _typed(message.detail))
    yield message._replace(summary=summary, detail=detail)
    for key, lost_starts in _BARE_REPLIES.items():
        # Many services word a reply like this, so whose SDK printed it is a guess unless more shows that.
        is_known = key == "bare_status" and message.fields["pasted"] == "provider"
        fields = message.fields if is_known else {**message.fields, "pasted": "guess"}
        for lost in lost_starts if PROVIDERS[key].match(summary) else ():
            yield message._replace(summary=lost + summary, detail=detail, fields=fields)
    for quote in _QUOTES:
        requoted = rf"{quote}\2{quote}"
        yield message._replace(summary=re.sub(_QUOTED, requoted, summary), detail=re.sub(_QUOTED, requoted, detail))
    # One editor makes an en dash of the `-` before an option, and another of `--`.
    yield message._replace(
        summary=_typed(message.summary.replace("–", "--")), detail=_typed(message.detail.replace("–", "--"))
    )


def _typed(text: str) -> str:
    """With the quotes and dashes of a keyboard."""
    return text.translate(str.maketrans(_TYPED))


def _unquoted(summary: str, detail: str) -> tuple[str, str]:
    """Without the quotes or the code fence around the whole message."""
    if summary.startswith("```"):
        summary, _, detail = f"{summary[3:]}\n{detail}".strip().rstrip("`").strip().partition("\n")
    elif summary[:1] in _QUOTES and (detail or summary).endswith(summary[:1]):
        return (summary[1:], detail[:-1]) if detail else (summary[1:-1], "")
    return summary, detail
