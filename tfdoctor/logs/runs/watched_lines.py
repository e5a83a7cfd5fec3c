"""Keeps the lines that an entry's `log` condition may ask about, since the log itself is not kept."""

from collections import deque
from collections.abc import Collection

from tfdoctor.logs import limits
from tfdoctor.logs.lines import Line

_CHARACTERS = 2000
"""Kept of a line, around the literal."""


class WatchedLines:
    """The first and the last lines of a run for each literal."""

    def __init__(self, watch: Collection[str]) -> None:
        self._watch, self._shortest = watch, min(map(len, watch), default=0)
        self._kept: dict[str, tuple[list[tuple[int, str]], deque[tuple[int, str]]]] = {}

    def feed(self, line: Line) -> None:
        if len(line.text) < self._shortest:
            return
        lowered = line.text.lower()
        for literal in filter(lowered.__contains__, self._watch):
            half = limits.WATCHED_LINES // 2
            first, last = self._kept.setdefault(literal, ([], deque(maxlen=half)))
            start = max(0, lowered.index(literal) - _CHARACTERS // 2) if len(lowered) > _CHARACTERS else 0
            (first if len(first) < half else last).append((line.number, line.text[start : start + _CHARACTERS]))

    def finish(self) -> tuple[tuple[int, str], ...]:
        return tuple(sorted({line for first, last in self._kept.values() for line in (*first, *last)}))
