"""The parts of one diagnostic as it is printed for people: summary, address, place, code, values and detail."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tfdoctor.logs import limits
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics.locations import with_named_place
from tfdoctor.logs.patterns import Pattern
from tfdoctor.model import Location, Problem, Severity, Snippet

_WITH = Pattern(r'\s*with ([\w-]+[.\[](?:[^\s"]|"[^"]*")*[\w\]-]),?$', "with ")
_ON = Pattern(r"\s*on (\S.{0,400}?) line ([1-9]\d{0,8})(?:, in (.*?)|,| ?in)?(:)?$", " line ")
_SOURCE = Pattern(r"(\s*(\d{1,9})):(?: (.*)|$)")
_RULE = Pattern(r"\s*(?:[├|+?\ufffd]+[-─?\ufffd]{4,}|-{8,}|─{4,}|(?:â ?){4,})$", "--", "──", "??", "\ufffd", "â")
_VALUE = Pattern(r"[a-z][\w-]*[.\[]\S* (?:is|will be|has|as) |while calling ")
_STATEMENT = Pattern(r"\s*[a-z_][\w-]* (?:is|will be|has) ")
_CODE = Pattern(r"\s+\S|[\w\"-]+ *=|.*[{\[(]$")
_SIMILAR = Pattern(r"\(and (\d{1,9}|one) more similar \w+ elsewhere\)", "more similar")
_FIELD = Pattern(r"[A-Za-z]+(?: [A-Za-z]+)?:(?: |$)", ":")
_WRAPPED_AT = 60
"""A shorter line ended because its author ended it."""


class Row(NamedTuple):
    """A line of a diagnostic, without its prefix and the side of its box."""

    text: str
    underline: tuple[str, str] | None = None


def is_place(text: str) -> bool:
    """Whether a line is the `with ADDRESS,` or `on FILE line N` of a diagnostic."""
    if _WITH.match(text):
        return True
    found = _ON.match(text)
    return bool(found and (found[4] or found[3] or "." in found[1][-8:]))


def is_rule(text: str) -> bool:
    return bool(_RULE.match(text))


def parse(rows: Sequence[Row], severity: Severity, log_line: int) -> Problem | None:
    """The diagnostic in `rows`, of which the first is the summary unless that was lost. None if it has no words."""
    rows = _single_spaced(rows)
    start = next((index for index, row in enumerate(rows) if is_place(row.text)), len(rows))
    place = _Place(rows, start)
    before = _trimmed([row.text for row in rows[:start]])
    after = _trimmed([row.text for row in rows[place.end :]])
    words = _mended([*before, "", *after] if before and after else before or after)
    if not words:
        return None
    summary, detail = _summary_and_detail(words)
    if not before:
        summary, _, detail = _paragraphs(words).partition("\n")
        detail = detail.strip()
    occurrences = 1
    if similar := _SIMILAR.search(detail):
        occurrences += 1 if similar[1] == "one" else int(similar[1])
        detail = _SIMILAR.remove(detail).strip()
    problem = Problem(
        summary=summary[: limits.TEXT_CHARACTERS],
        detail=detail[: limits.TEXT_CHARACTERS],
        severity=severity,
        address=place.address,
        location=place.location,
        snippet=place.snippet,
        fields={} if before else {"headline": "lost"},
        occurrences=occurrences,
        log_line=log_line,
    )
    return with_named_place(problem)


class _Place:
    """Reads from `with` to the last value, and notes in `end` where the detail starts."""

    def __init__(self, rows: Sequence[Row], start: int) -> None:
        self._rows, self.end = rows, start
        self.address: str | None = None
        self.location: Location | None = None
        self.snippet: Snippet | None = None
        if found := _WITH.match(self._text()):
            self.address = found[1]
            self.end += 1
        if found := _ON.match(self._text()):
            self.end += 1
            context = found[3] or ""
            if not found[4] and self._text().endswith(":") and not _SOURCE.match(self._text()):
                context = self._wrapped_context(context)
            self._read_code(found[1], int(found[2]), context)

    def _text(self) -> str:
        return self._rows[self.end].text if self.end < len(self._rows) else ""

    def _wrapped_context(self, start: str) -> str:
        rest = self._text().strip().removesuffix(":")
        self.end += 1
        joint = "" if start.count('"') % 2 else " "
        return f"{start}{joint}{rest}".strip().removeprefix("in ")

    def _read_code(self, path: str, line: int, context: str) -> None:
        lines: list[tuple[int, str]] = []
        highlight = ""
        self.location = Location(path, line)
        while found := self._source(line + len(lines)):
            code, marked = found[3] or "", self._rows[self.end].underline
            lines.append((int(found[2]), code))
            if marked and marked[0].strip() and not highlight:
                highlight = marked[0]
                # The number is padded to four places, so its padding shows whether a paste kept the indentation.
                if len(found[1]) >= 4 and int(found[2]) == line and code.endswith("".join(marked)):
                    column = len(code) - len("".join(marked)) + 1
                    self.location = Location(path, line, column, line, column + len(highlight))
            elif marked and highlight and self.location.column:
                self.location = Location(path, line, self.location.column)
            self.end += 1
        if self._text().strip() == "(source code not available)":
            self.end += 1
        elif not lines and _CODE.match(self._text()):
            lines.append((line, self._text()))
            self.end += 1
        self.snippet = Snippet(context, tuple(lines), highlight, self._values())

    def _source(self, expected: int) -> re.Match[str] | None:
        """The quoted line that comes next, perhaps after a blank one that a logger added."""
        if not self._text() and self.end + 1 < len(self._rows):
            found = _SOURCE.match(self._rows[self.end + 1].text)
            self.end += bool(found and int(found[2]) == expected)
        return _SOURCE.match(self._text())

    def _values(self) -> tuple[str, ...]:
        ruled = is_rule(self._text())
        self.end += ruled
        if ruled and not self._text():
            self.end += 1
        values: list[str] = []
        while True:
            barred, text = split_gutter(self._text())
            if not text.strip() or not ((ruled and (barred or _STATEMENT.match(text))) or _VALUE.match(text.strip())):
                return tuple(values)
            values.append(text.strip())
            self.end += 1


def _single_spaced(rows: Sequence[Row]) -> Sequence[Row]:
    """Undo a paste that put a blank line after every line, which shows as a paragraph break of three."""
    filled = [index for index, row in enumerate(rows) if row.text]
    gaps = [after - before - 1 for before, after in pairwise(filled)]
    split_place = any(gap and is_place(rows[index].text) for gap, index in zip(gaps, filled, strict=False))
    if not gaps or min(gaps) == 0 or not (split_place or (max(gaps) >= 3 and min(gaps) == 1)):
        return rows
    kept = [rows[filled[0]]]
    for gap, index in zip(gaps, filled[1:], strict=True):
        kept += [Row(""), rows[index]] if gap > 1 else [rows[index]]
    return kept


def _trimmed(lines: list[str]) -> list[str]:
    filled = [index for index, text in enumerate(lines) if text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _mended(lines: list[str]) -> list[str]:
    """Mend words that a terminal broke at its edge, which shows as a run of lines of just the same great length."""
    joined: list[str] = []
    for index, text in enumerate(lines):
        widths = [len(other) for other in lines[max(0, index - 2) : index + 1]]
        full = len(widths) > 1 and widths[-2] >= 80 and widths[-2] % 10 == 0 and widths.count(widths[-2]) > 1
        if full and text and len(text) <= widths[-2]:
            joined[-1] += text
        else:
            joined.append(text)
    return joined


def _summary_and_detail(lines: list[str]) -> tuple[str, str]:
    """A summary is never wrapped by Terraform, but a paste may wrap it, or drop the blank line after it."""
    summary, count = lines[0].strip(), 1
    for before, text in pairwise(lines[:8]):
        opening = text.strip()[:1]
        if not opening or opening in "{[" or (text[0].isspace() and not before.endswith(":")):
            break
        unfinished = (len(before) >= _WRAPPED_AT or before.count(" ") > 7) and not before.endswith((".", "!", "?"))
        if _FIELD.match(text) and not before.endswith((":", ",")):
            break
        if not (opening.islower() or unfinished or before.endswith((":", ","))):
            break
        summary, count = f"{summary} {text.strip()}", count + 1
    return summary, _paragraphs(_trimmed(lines[count:]))


def _paragraphs(lines: list[str]) -> str:
    """Join the lines that wrapping broke, and keep paragraphs, lists and indented text as they are."""
    parts: list[str] = []
    before = ""
    for text in lines:
        if not text and not before:
            continue
        first_word = text.partition(" ")[0]
        prose = before[:1].strip() and first_word and first_word not in "*-{}[]" and not before.startswith("---")
        forced = len(before) + len(first_word) >= _WRAPPED_AT + 10 and not first_word.endswith(":")
        joins = prose and (forced or (first_word[0].islower() and not first_word.endswith(":")))
        parts += [" " if joins else "\n", text]
        before = text
    return "".join(parts).strip()
