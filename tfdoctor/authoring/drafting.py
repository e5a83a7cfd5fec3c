"""`tfdoctor kb new`: an entry drafted from an error that nothing recognises."""

import re
import textwrap
from collections.abc import Iterable

from tfdoctor import logs
from tfdoctor.authoring.lint import UNFINISHED
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge.entry import FORMAT_VERSION
from tfdoctor.masking import anonymise
from tfdoctor.model import Problem

_DELIMITED = r"""(?P<delimited>"[^"]*"|(?<!\w)'[^']*'(?!\w)|`[^`]*`|\([^()]*\))"""
_STATUS = r"(?P<status>(?<![\w./:-])[1-5]\d\d(?![\w/-]|\.\d))"
_VOLATILE = r"""(?P<volatile>[^\s"'`(),;]*(?:\d|[/\\@*<]|\w[._]\w)(?:[^\s"'`(),;]*[^\s"'`(),;:.])?)"""
_CODE = r"(?P<code>(?<![\w./:-])[A-Z][A-Za-z]*(?:\d{1,7}[A-Za-z]*)?(?:[._][A-Z][A-Za-z]+)*(?![\w/-]|\.\w))"
_TOKEN = re.compile(f"{_DELIMITED}|{_STATUS}|{_CODE}|{_VOLATILE}")
_BREAK = re.compile(r"\n\s*\n|\b(?:request|host|trace|correlation) ?id: ?\S*", re.IGNORECASE)

_CONSIDERED = 600
_PATTERNS = 3
_SHORTEST_LITERAL = 8
_EXAMPLE_LINES = 25

_TEMPLATE = """\
format: {format}
title: {title}
{unmarked}match:
  # All of these must be in the message. Keep what tells this error from others, and drop the rest.
  message:
{patterns}
causes:
  # A cause with a wording of its own takes a `match` of its own.
  - id: usual-cause
    # confirmed: the message has only this cause. likely: the usual one. possible: one of several.
    confidence: possible
    title: {cause_title}
    explanation: '{unfinished}: say what the error does not, in one to three sentences.'
    fixes:
      - description: '{unfinished}: say what to do.'
        commands: ['{{tool}} {{command|plan}}']
    examples:
      - log: |
{example}
# Pages that back the advice.
references: []
"""


def choose(doctor: Doctor, log: Iterable[str], line: int | None) -> Problem:
    """The problem that starts last at or before `line`, or else the first error that at most a fallback answers."""
    transcript = logs.read(log, doctor.knowledge.watched())
    return doctor.masked_problem(_chosen(doctor, transcript, line), transcript.runs)


def _chosen(doctor: Doctor, transcript: logs.Transcript, line: int | None) -> Problem:
    if line is not None:
        started = [problem for problem in transcript.problems if (problem.log_line or 0) <= line]
        if not started:
            raise TfdoctorError(f"no error starts at or before line {line} of the log.")
        return max(started, key=lambda problem: problem.log_line or 0)
    findings = doctor.diagnose(transcript.problems, transcript.runs).findings
    unknown = [each for each in findings if not each.entry or doctor.knowledge.entry(each.entry).rank == "fallback"]
    if unknown:
        first = min(unknown, key=lambda finding: finding.severity != "error")
        return next(each for each in transcript.problems if (each.run, each.log_line) == (first.run, first.log_line))
    if findings:
        known = f"{findings[0].entry} already answers the error on line {findings[0].log_line}"
        raise TfdoctorError(f"{known}. Improve that entry, or pass --line {findings[0].log_line} to draft another.")
    if not transcript.problems:
        raise TfdoctorError("the log holds no error to draft an entry from.")
    # Loose text, of which the end is most often the failure.
    return transcript.problems[-1]


def draft(problem: Problem) -> str:
    """YAML that recognises `problem`, with its secrets and personal details replaced."""
    example = anonymise(_example(problem))
    text = anonymise(f"{problem.summary}\n\n{problem.detail}")
    searched, names = _patterns(" ".join(_BREAK.sub(" \0 ", text).split())[:_CONSIDERED])
    values = f" You can quote {', '.join(f'{{{name}}}' for name in names)}." if names else ""
    title = " ".join(_TOKEN.sub(_kept_in_title, text.partition("\n")[0]).split())
    return _TEMPLATE.format(
        format=FORMAT_VERSION,
        title=_quoted(textwrap.shorten(title, 90, placeholder="") or UNFINISHED),
        unmarked="unmarked: true\n" if problem.kind == "unmarked" else "",
        patterns="\n".join(f"    - {_quoted(pattern)}" for pattern in searched),
        cause_title=_quoted(f"{UNFINISHED}: the cause in one line.{values}"),
        unfinished=UNFINISHED,
        example=textwrap.indent(example, " " * 10),
    )


def _patterns(message: str) -> tuple[list[str], list[str]]:
    """The most telling stretches of `message`, in order, and the names of their groups.

    Quoted values become groups. Ids, numbers, paths and paragraph breaks (NUL here) end a stretch.
    """
    stretches: list[list[tuple[str, bool]]] = []
    for paragraph in message.split("\0"):
        stretches.append([])
        position = 0
        for found in _TOKEN.finditer(paragraph):
            if found.lastgroup in ("delimited", "volatile"):
                stretches[-1].append((paragraph[position : found.start()], True))
                position = found.end()
                if found.lastgroup == "delimited":
                    stretches[-1].append((found[0], False))
                else:
                    stretches.append([])
        stretches[-1].append((paragraph[position:], True))

    def letters(stretch: list[tuple[str, bool]]) -> int:
        return sum(character.isalpha() for text, literal in stretch if literal for character in text)

    best = sorted(stretches, key=letters, reverse=True)[:_PATTERNS]
    best = best[:1] + [stretch for stretch in best[1:] if letters(stretch) >= _SHORTEST_LITERAL]
    names: list[str] = []
    searched = [_pattern(stretch, names) for stretch in stretches if any(stretch is each for each in best)]
    return list(dict.fromkeys(filter(None, searched))) or [_escaped(message.strip("\0 ")[:80])], names


def _pattern(stretch: list[tuple[str, bool]], names: list[str]) -> str:
    pattern = ""
    for text, literal in stretch:
        if literal:
            pattern += _escaped(text)
        else:
            names.append(f"value{len(names) + 1}" if names else "value")
            pattern += f"{_escaped(text[0])}(?P<{names[-1]}>[^{text[-1]}]*){_escaped(text[-1])}"
    return re.sub(r"^(?:[\s,:;]|\\\.)+|(?:[\s,:;]|\\\.)+$", "", pattern)


def _example(problem: Problem) -> str:
    headline = "" if problem.kind in ("unmarked", "panic") else f"{problem.severity.title()}: "
    lines = [headline + problem.summary, ""]
    if problem.address:
        lines.append(f"  with {problem.address},")
    if problem.location:
        context = f", in {problem.snippet.context}" if problem.snippet and problem.snippet.context else ""
        name = re.split(r"[/\\]", problem.location.reported_path)[-1]
        lines.append(f"  on {name} line {problem.location.line}{context}:")
        lines += [f"{number:4}: {text}" for number, text in problem.snippet.lines[:5]] if problem.snippet else []
    lines += ["", *problem.detail.splitlines()[:_EXAMPLE_LINES]]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in lines)).strip()


def _kept_in_title(found: re.Match[str]) -> str:
    return found[0] if found.lastgroup in ("status", "code") else "..."


def _escaped(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
