"""Lines for a terminal: wrapped to its width, coloured or not, and unable to carry a control sequence."""

from __future__ import annotations

import re
import unicodedata

_STYLES = {
    "bold": "1",
    "dim": "2",
    "error": "1;31",
    "warning": "1;33",
    "frame": "34",
    "label": "1;36",
    "removed": "31",
    "added": "32",
    "confirmed": "1;32",
    "likely": "33",
    "possible": "35",
}

Span = tuple[str, str]
"""Text and the name of its style, which may be empty."""


def cells(text: str) -> int:
    """How many columns `text` takes: two for a wide character such as 東, and none for a combining accent."""
    if text.isascii():
        return len(text)
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(each) in ("W", "F") else 1 for each in spacing)


def printable(text: str) -> str:
    """`text` with one space for each character that would move the cursor or reorder the line."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(each) in ("Cc", "Cf", "Cs", "Zl", "Zp") else each for each in text)


def wrapped(text: str, width: int) -> list[str]:
    """Broken at spaces only, so that a path or URL stays whole and can be copied."""
    lines: list[str] = []
    for word in printable(text).split():
        if lines and cells(lines[-1]) + 1 + cells(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def clipped(text: str, width: int) -> str:
    if cells(text) <= width:
        return text
    text = text[:width]
    while text and cells(text) > width - 3:
        text = text[:-1]
    return text + "..."


class Page:
    def __init__(self, width: int, *, colour: bool) -> None:
        self.width = width
        self._colour = colour
        self._lines: list[str] = []

    def line(self, *spans: Span | str) -> None:
        parts: list[str] = []
        for span in spans:
            text, style = (span, "") if isinstance(span, str) else span
            # GitHub and Azure DevOps take `##[` anywhere, and `::` at the start of a line, as a command.
            text = re.sub(r"##(?=(vso)?\[)", "## ", printable(text))
            if text.lstrip().startswith("::") and not "".join(parts).strip():
                text = text.replace("::", ": :", 1)
            parts.append(f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour and style and text.strip() else text)
        self._lines.append("".join(parts).rstrip())

    def paragraph(self, head: Span, text: str, style: str = "") -> None:
        """`text` beside `head`, with later lines indented to match."""
        indent = cells(head[0])
        room = max(self.width - indent, 20)
        lines = wrapped(text, room) or [""]
        for index, line in enumerate(lines):
            self.line(head if index == 0 else " " * indent, (line, style))

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"
