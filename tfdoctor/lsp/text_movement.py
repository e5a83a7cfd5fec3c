"""Finds where text went between two versions of a file.

It compares the versions, and does not replay edits, because a checkout or a formatter replaces a file whole.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from typing import NamedTuple

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TOKEN = re.compile(r"[\w-]+|\S")
_MOST_PAIRS = 4_000_000
"""The comparison is quadratic at worst. A changed stretch with more pairs of lines or tokens counts as rewritten."""


class _Unchanged(NamedTuple):
    """A stretch that both versions have."""

    old: int
    new: int
    length: int


class Movement:
    """Maps offsets in the old text to the new: by equal lines first, then by equal tokens in the lines between."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new
        self._unchanged: list[_Unchanged] = []
        old_lines, new_lines = _LINE.findall(old), _LINE.findall(new)
        old_starts, new_starts = ([0, *accumulate(map(len, lines))] for lines in (old_lines, new_lines))
        old_end = new_end = 0
        for i, j, count in _common(old_lines, new_lines):
            self._match_tokens((old_end, old_starts[i]), (new_end, new_starts[j]))
            old_end, new_end = old_starts[i + count], new_starts[j + count]
            self._unchanged.append(_Unchanged(old_starts[i], new_starts[j], old_end - old_starts[i]))

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """Where the text between two old offsets is now, or None if more than its white space has changed."""
        new_start, new_end = self._offset(start, start), self._offset(end, max(start, end - 1))
        if new_start is None or new_end is None:
            return None
        same = self._old[start:end].split() == self._new[new_start:new_end].split()
        return (new_start, new_end) if same else None

    def _offset(self, offset: int, inside: int) -> int | None:
        """The new place of `offset`, found by the unchanged stretch that holds the character at `inside`."""
        index = bisect_right(self._unchanged, inside, key=lambda kept: kept.old) - 1
        kept = self._unchanged[index]
        return offset - kept.old + kept.new if kept.old <= offset <= kept.old + kept.length else None

    def _match_tokens(self, old: tuple[int, int], new: tuple[int, int]) -> None:
        before, after = list(_TOKEN.finditer(self._old, *old)), list(_TOKEN.finditer(self._new, *new))
        for i, j, count in _common([token[0] for token in before], [token[0] for token in after]):
            for a, b in zip(before[i : i + count], after[j : j + count], strict=True):
                self._unchanged.append(_Unchanged(a.start(), b.start(), len(a[0])))


def _common(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Equal stretches in order, as two starts and a length. The last one reaches both ends, and may be empty."""
    head = _equal_count(old, new)
    tail = _equal_count(old[head:][::-1], new[head:][::-1])
    if head:
        yield 0, 0, head
    a, b = old[head : len(old) - tail], new[head : len(new) - tail]
    if 0 < len(a) * len(b) <= _MOST_PAIRS:
        for i, j, count in SequenceMatcher(None, a, b).get_matching_blocks()[:-1]:
            yield head + i, head + j, count
    yield len(old) - tail, len(new) - tail, tail


def _equal_count(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))
