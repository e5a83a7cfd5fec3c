"""The literal text of strings and templates, after escapes, strip markers and a heredoc's indentation."""

import re
from collections.abc import Sequence
from typing import Literal

Style = Literal["quoted", "heredoc", "indented"]
"""`"…"`; `<<EOT` or a template file; `<<-EOT`."""

_ESCAPED = {"\\n": "\n", "\\r": "\r", "\\t": "\t", '\\"': '"', "\\\\": "\\", "$${": "${", "%%{": "%{"}
_ESCAPE_IN_QUOTES = re.compile(r'\\(?:[nrt"\\]|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5})|\$\$\{|%%\{')
_ESCAPE_IN_HEREDOC = re.compile(r"\$\$\{|%%\{")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def unescape(text: str, style: Style = "quoted") -> str:
    """A backslash means something only in quotes."""
    return (_ESCAPE_IN_QUOTES if style == "quoted" else _ESCAPE_IN_HEREDOC).sub(_unescaped, text)


def _unescaped(match: re.Match[str]) -> str:
    if match[0] in _ESCAPED:
        return _ESCAPED[match[0]]
    code = int(match[0][2:], 16)
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)


def resolve(written: Sequence[str], sequences: Sequence[str], style: Style) -> list[str]:
    """What each of the `written` texts yields. They stand before, between and after the `${…}` and `%{…}` sequences.

    Outside quotes a strip marker reaches no further than its own line: in `${x~}\\n  y` it takes the line break and
    leaves the two spaces.
    """
    texts = [unescape(text, style) for text in written]
    pieces = [[text] if style == "quoted" else _LINE.findall(text) for text in texts]
    for before, sequence, after in zip(pieces, sequences, pieces[1:], strict=False):
        if before and sequence[2] == "~":
            before[-1] = before[-1].rstrip()
        if after and sequence.endswith("~}"):
            after[0] = after[0].lstrip()
    if style == "indented":
        _unindent(pieces)
    return ["".join(lines) for lines in pieces]


def _unindent(pieces: list[list[str]]) -> None:
    """Remove the indentation that all lines share. Blank lines neither count nor change."""
    line_starts: list[tuple[list[str], int]] = []
    at_line_start = True
    for number, lines in enumerate(pieces):
        for index, text in enumerate(lines):
            if at_line_start and not (text.isspace() and text.endswith("\n")):
                line_starts.append((lines, index))
            at_line_start = text.endswith("\n")
        if at_line_start and number < len(pieces) - 1:
            return  # A sequence stands in the first column.
    shared = min((len(lines[index]) - len(lines[index].lstrip()) for lines, index in line_starts), default=0)
    for lines, index in line_starts:
        lines[index] = lines[index][shared:]
