"""Syntax errors. One is an error only if both parsers reject the text, since each rejects some valid code."""

from __future__ import annotations

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.engine_releases import reads_legacy_syntax
from tfdoctor.model import Location, Problem, Severity
from tfdoctor.workspace import File, Module
from tfdoctor.workspace.node import Segment

READS_BROKEN_BLOCKS = True

_DEFINITION = "Argument or block definition required"
_SUMMARIES = {
    "Invalid character": (
        "curly-quotes", "single-quotes", "bare-interpolation", "invisible-character", "semicolon", "backtick",
        "stray-character",
    ),
    _DEFINITION: (
        "conflict-marker", "unclosed-comment", "extra-bracket", "colon-for-equals", "dotted-name", "not-a-definition",
        "continued-expression",
    ),
    "Extra characters after interpolation expression": ("foreign-variable",),
    "Invalid template control keyword": ("foreign-percent",),
    "Unclosed template interpolation sequence": ("unclosed-interpolation",),
    "Invalid escape sequence": ("bad-escape",),
    "Unterminated template string": ("unclosed-string", "unclosed-heredoc"),
    "Unclosed configuration block": ("unclosed-block",),
    "Missing item separator": ("missing-comma", "unclosed-bracket"),
    "Missing argument separator": ("missing-argument-comma",),
    "Missing key/value separator": ("block-in-object", "key-without-value"),
    "Missing newline after argument": ("extra-text", "inner-quote"),
    "Unexpected comma after argument": ("comma-after-argument",),
    "Invalid single-argument block definition": ("one-line-block",),
    "Invalid block definition": ("equals-after-label", "brace-on-next-line"),
    "Invalid argument name": ("quoted-name",),
    "Invalid 'for' expression": ("for-expression",),
}  # fmt: skip
_SUMMARY = {kind: summary for summary, kinds in _SUMMARIES.items() for kind in kinds}
_MAX_PER_FILE = 100


def check(module: Module, context: Context) -> Iterator[Problem]:
    others = [module.lock_file, module.unit.file if module.unit else None]
    for file in (*module.files, *module.value_files, *filter(None, others)):
        if file.unreadable:
            context.not_judged[file.path] = f"{file.name} was not checked: {file.unreadable}."
        elif file.encoding != "utf-8":
            yield _problem(
                "Invalid character encoding", file.location(0, 1), f"The file is in {file.encoding.upper()}."
            )
        elif limit := next((segment.limit for segment in file.segments if segment.limit), None):
            context.not_judged[file.path] = f"{file.name} was checked only in part: {limit}."
        if _is_judged(file) and context.confirm_syntax and not reads_legacy_syntax(module, context.assume):
            for count, problem in enumerate(_in_json(file) if file.is_json else _in_native(file)):
                if count == _MAX_PER_FILE:
                    context.notice(f"{file.name} has more than {_MAX_PER_FILE} syntax errors; the rest are not shown.")
                    break
                yield problem


def _is_judged(file: File) -> bool:
    return file.encoding == "utf-8" and any(segment.broken and not segment.limit for segment in file.segments)


def _problem(summary: str, location: Location, detail: str = "", severity: Severity = "error") -> Problem:
    return Problem(summary, detail, severity, "check", location=location)


def _in_json(file: File) -> Iterator[Problem]:
    from tfdoctor.workspace import strict

    line, column = strict.first_error(file.text, is_json=True) or (1, 1)
    at = file.offset(line, column)
    before = file.text[:at].rstrip()
    if before.endswith(",") and file.text[at : at + 1] in ("}", "]"):
        summary = f"Trailing comma in {'object' if file.text[at] == '}' else 'array'}"
        yield _problem(summary, file.location(len(before) - 1, len(before)))
    else:
        yield _problem("Invalid JSON", file.location(at, min(at + 1, len(file.text))))


def _in_native(file: File) -> Iterator[Problem]:
    from tfdoctor.workspace import faults

    broken = [segment for segment in file.segments if segment.broken and not segment.limit]
    if "<<<<<<<" in file.text:
        # Both sides of a conflict are there, so nothing else in the file can be judged.
        markers = [fault for each in broken for fault in faults.in_segment(each) if fault.kind == "conflict-marker"]
        if openings := [fault for fault in markers if file.text[fault.start] == "<"]:
            yield from (_problem(_DEFINITION, file.location(fault.start, fault.end)) for fault in openings)
            return
    for segment in broken:
        yield from _in_segment(file, segment)


def _in_segment(file: File, segment: Segment) -> Iterator[Problem]:
    from tfdoctor.workspace import faults, strict

    rejected = strict.first_error(segment.data.decode())
    found = faults.in_segment(segment)
    if rejected and not found:
        line = min(segment.line + rejected[0] - 1, len(file.lines))
        yield _problem("Invalid expression", file.line_location(line))
    for index, fault in enumerate(found):
        # What follows a fault that cannot be mended may be only its echo.
        if index and not (found[index - 1].repair and fault.repair):
            return
        # The strict parser skips heredocs, so it is shown the interpolation alone.
        alone = f'a = "{file.text[fault.start : max(fault.end, file.text.find("}", fault.start) + 1)]}"'
        agreed = rejected or (fault.kind.startswith("foreign") and not strict.accepts(alone))
        start = min(fault.start, len(file.text.rstrip()) - 1) if fault.kind != "unclosed-heredoc" else fault.origin
        location = file.location(start, max(fault.end, start + 1) if start == fault.start else start + 2)
        yield _problem(_SUMMARY.get(fault.kind, "Invalid expression"), location, "", "error" if agreed else "warning")
