"""Syntax errors.

Each parser rejects some valid code, so as a rule an error needs both to reject the text. The exceptions are a few
slips that the tokens alone prove, some of which both parsers accept.
"""

import re
from collections.abc import Iterator
from itertools import islice

from tfdoctor.checks import encoding
from tfdoctor.checks.context import Context
from tfdoctor.hcl import File
from tfdoctor.hcl.node import Segment
from tfdoctor.model import Problem
from tfdoctor.workspace import Module
from tfdoctor.workspace.names import is_configuration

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
_PROVED_BY_TOKENS = (
    "bad-escape", "unclosed-string", "brace-on-next-line", "missing-value", "continued-expression", "extra-text",
)  # fmt: skip
# Spares nearly every block that parses the cost of reading its tokens.
_SUSPECT_LINE = re.compile(
    rb"""\n(?:
      [^"\n]*+(?:"(?:[^"\\\n]|\\.)*+"[^"\n]*+)*+"(?:[^"\\\n]|\\.)*+$  # A quote is left open.
    | [ \t]*+(?:[?:+]|&&|\|\|)                                        # It goes on from the line above.
    | (?<![(\[,]\n)(?<![(\[,]\r\n)[ \t]*+\{                           # So does a brace that starts no list item.
    | (?=.*+(?<=[=?+&|: \t\r]))                                       # It goes on below, and is no loop's header.
      (?:.*(?:[=?+]|&&|\|\|)|(?![ \t]*for[ ]).*:)[ \t\r]*$
    | [^=\n]*+=[ ]*+(?:"[^"\n]*+"|[\w.]++)[ ]++\w++[ ]*+=             # It sets two arguments.
    )""",
    re.MULTILINE | re.VERBOSE,
)


def check(module: Module, context: Context) -> Iterator[Problem]:
    if not module.files and any(map(is_configuration, module.names)):
        name = module.workspace.name(module.directory)
        context.not_judged[module.directory] = f"{name} was not checked: Terraform does not read its .tofu files."
    for file in _files(module, context):
        if file.unreadable:
            context.not_judged[file.path] = f"{file.name} was not checked: {file.unreadable}."
            continue
        if wrong := encoding.problem(file):
            yield wrong
            continue
        reason = next((segment.limit for segment in file.segments if segment.limit), None)
        if context.dialect(module).predates("first-class-expressions"):
            reason = reason or ("it has syntax that only Terraform 0.11 may read" if file.broken else None)
        elif context.thorough:
            problems = list(islice(_in_json(file) if file.is_json else _in_native(file), _MAX_PER_FILE + 1))
            yield from problems[:_MAX_PER_FILE]
            if len(problems) > _MAX_PER_FILE:
                context.notices.append(
                    f"{file.name} has more than {_MAX_PER_FILE} syntax errors; the rest are not shown."
                )
            if file.broken and not reason and not any(problem.severity == "error" for problem in problems):
                line = next(segment.line for segment in file.segments if segment.broken)
                reason = f"tfdoctor cannot parse the block at line {line}"
        if reason:
            context.not_judged[file.path] = f"{file.name} was checked only in part: {reason}."


def _files(module: Module, context: Context) -> list[File]:
    """All that a run in the folder reads, and any other file there that the user named."""
    unit = [module.unit.file, *module.unit.includes] if module.unit else []
    named = [module.workspace.file(path) for path in sorted(context.named_files) if path.parent == module.directory]
    files = (*module.files, *module.value_files, *module.test_files, module.lock_file, *unit, *named)
    return list(dict.fromkeys(filter(None, files)))


def _in_json(file: File) -> Iterator[Problem]:
    if not any(segment.broken and not segment.limit for segment in file.segments):
        return
    from tfdoctor.hcl import strict

    line, column = strict.first_error(file.text, is_json=True) or (1, 1)
    at = file.offset(line, column)
    # Python's parser stops at a trailing comma from release 3.13 on, and before that at the bracket after it.
    before = file.text[: at + 1 if file.text.startswith(",", at) else at].rstrip()
    closer = file.text[len(before) :].lstrip()[:1]
    if before.endswith(",") and closer in ("}", "]"):
        summary = f"Trailing comma in {'object' if closer == '}' else 'array'}"
        yield Problem(summary, location=file.location(len(before) - 1, len(before)))
    else:
        yield Problem("Invalid JSON", location=file.location(at, min(at + 1, len(file.text))))


def _in_native(file: File) -> Iterator[Problem]:
    broken = [segment for segment in file.segments if segment.broken and not segment.limit]
    if broken and "<<<<<<<" in file.text:
        from tfdoctor.hcl import faults

        # Both sides of a conflict are there, so nothing else in the file can be judged.
        markers = [fault for each in broken for fault in faults.in_segment(each) if fault.kind == "conflict-marker"]
        if openings := [fault for fault in markers if file.text[fault.start] == "<"]:
            for fault in openings:
                yield Problem(_DEFINITION, location=file.location(fault.start, fault.end), facts=(fault,))
            return
    for segment in file.segments:
        if not segment.limit:
            yield from _in_segment(file, segment) if segment.broken else _in_parsed_segment(file, segment)


def _in_parsed_segment(file: File, segment: Segment) -> Iterator[Problem]:
    """The parsers let a line end almost anywhere, and HCL does not."""
    if segment.line_ends_checked or not _SUSPECT_LINE.search(b"\n" + segment.data):
        segment.line_ends_checked = True
        return
    from tfdoctor.hcl import faults

    fault = next(iter(faults.in_segment(segment)), None)
    if fault and fault.kind in _PROVED_BY_TOKENS:
        # The parser found its closing quote, on a later line.
        summary = "Invalid multi-line string" if fault.kind == "unclosed-string" else _SUMMARY.get(fault.kind)
        yield Problem(summary or "Invalid expression", location=file.location(fault.start, fault.end), facts=(fault,))
    else:
        segment.line_ends_checked = True


def _in_segment(file: File, segment: Segment) -> Iterator[Problem]:
    from tfdoctor.hcl import faults, strict

    rejected = strict.first_error(segment.data.decode())
    found = faults.in_segment(segment)
    if rejected and not found:
        line = min(segment.line + rejected[0] - 1, len(file.lines))
        yield Problem("Invalid expression", location=file.line_location(line))
    for index, fault in enumerate(found):
        # What follows a fault that cannot be mended may be only its echo.
        if index and not (found[index - 1].repair and fault.repair):
            return
        # The strict parser skips heredocs, so it is shown the interpolation alone.
        alone = f'a = "{file.text[fault.start : max(fault.end, file.text.find("}", fault.start) + 1)]}"'
        agreed = (
            rejected
            or fault.kind in _PROVED_BY_TOKENS
            or (fault.kind.startswith("foreign") and not strict.accepts(alone))
        )
        start = min(fault.start, len(file.text.rstrip()) - 1) if fault.kind != "unclosed-heredoc" else fault.origin
        location = file.location(start, max(fault.end, start + 1) if start == fault.start else start + 2)
        summary = _SUMMARY.get(fault.kind, "Invalid expression")
        yield Problem(summary, "", "error" if agreed else "warning", location=location, facts=(fault,))
