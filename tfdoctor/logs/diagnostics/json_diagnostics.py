"""Diagnostics in `validate -json` and the `-json` stream, also when wrapped or cut short."""

from collections.abc import Sequence
from typing import Any

from tfdoctor.logs import limits
from tfdoctor.logs.cleanup.characters import clean, clean_lines
from tfdoctor.logs.cleanup.escapes import json_value
from tfdoctor.logs.diagnostics.locations import with_named_place
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.model import Location, Problem, Snippet

_START = Pattern(
    r'"(?P<key>diagnostics?)": ?(?=[{\[])|(?="severity": ?"(?:error|warning)")', '"diagnostic', '"severity"'
)


def read(lines: Sequence[Line], index: int) -> tuple[list[Problem], int] | None:
    """The diagnostics of a JSON value that starts on this line, and the index of the line after it."""
    start = _START.search(lines[index].text)
    if not start:
        return None
    key = f'"{start["key"] or "severity"}"'
    parts = [("" if start["key"] else "{") + lines[index].text[start.end() :]]
    for position in range(index + 1, len(lines)):
        text = lines[position].text
        if key in text or '"@level"' in text:
            break
        parts.append(text)
    value, length = json_value("".join(parts))
    problems: list[Problem] = []
    starts = [index + offset for offset, part in enumerate(parts) if '"severity"' in part]
    for count, item in enumerate(value if isinstance(value, list) else [value]):
        number = lines[starts[count] if count < len(starts) else index].number
        if isinstance(item, dict) and (start["key"] or "detail" in item) and (problem := _problem(item, number)):
            problems.append(problem)
    end = index
    while length > 0 and end - index < len(parts):
        length -= len(parts[end - index])
        end += 1
    return (problems, max(end, index + 1)) if problems else None


def _problem(item: dict[str, Any], log_line: int) -> Problem | None:
    summary, _, more = _text(item, "summary").strip().partition("\n")
    if not summary or item.get("severity") not in ("error", "warning"):
        return None
    location, snippet = _place(_object(item, "range"), _object(item, "snippet"))
    problem = Problem(
        summary=summary,
        detail=f"{more}\n\n{_text(item, 'detail')}".strip(),
        severity=item["severity"],
        address=clean(_text(item, "address")) or None,
        location=location,
        snippet=snippet,
        log_line=log_line,
    )
    return with_named_place(problem)


def _place(span: dict[str, Any], quoted: dict[str, Any]) -> tuple[Location | None, Snippet | None]:
    path, line = clean(_text(span, "filename")), _number(_object(span, "start"), "line")
    if not path or not line:
        return None, None
    code = quoted.get("code")
    if not isinstance(code, str):
        return Location(path, line), None
    # The range counts grapheme clusters, but these offsets count bytes, from which code points follow.
    data = code[: limits.TEXT_CHARACTERS].encode(errors="replace")
    start, end = _number(quoted, "highlight_start_offset"), _number(quoted, "highlight_end_offset")
    before, through = (data[:offset].decode(errors="ignore") for offset in (start, max(start, end)))
    location = Location(path, line)
    if end:
        column, end_column = (len(text.rpartition("\n")[2]) + 1 for text in (before, through))
        location = Location(path, line, column, line + through.count("\n") - before.count("\n"), end_column)
    listed = quoted.get("values")
    values = [value for value in listed if isinstance(value, dict)] if isinstance(listed, list) else []
    snippet = Snippet(
        context=clean(_text(quoted, "context")),
        lines=tuple(enumerate(_text(quoted, "code").split("\n"), _number(quoted, "start_line") or line)),
        highlight=clean(through[len(before) :].partition("\n")[0]),
        values=tuple(clean(f"{_text(value, 'traversal')} {_text(value, 'statement')}") for value in values),
    )
    return location, snippet


def _text(item: dict[str, Any], key: str) -> str:
    value = item.get(key)
    return clean_lines(value[: limits.TEXT_CHARACTERS]) if isinstance(value, str) else ""


def _number(item: dict[str, Any], key: str) -> int:
    value = item.get(key)
    return value if isinstance(value, int) and 0 < value < 10**9 else 0


def _object(item: dict[str, Any], key: str) -> dict[str, Any]:
    value = item.get(key)
    return value if isinstance(value, dict) else {}
