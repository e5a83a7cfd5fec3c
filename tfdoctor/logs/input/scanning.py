"""Chunks of text to numbered lines, skipping what cannot matter in the middle of a long log."""

import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain

from tfdoctor.logs import limits
from tfdoctor.logs.lines import Line

BLOCK = 128 * 1024
WHOLE_BLOCKS = 4
"""So many blocks at each end of a log are read line by line."""
_LINES_BEFORE = 2
"""For a hit on an HTTP status line, since these name the request."""
_WATCH_HITS = 2
"""For each watched literal in a block, so that one which is on every line does not defeat skipping."""


class Scanner:
    """Yields every line near either end of a log. Between them it yields only the lines around a marker.

    `markers` gives all the regular expressions, and those for errors; `watch` holds literals, in any case. After each
    line, `wants_more` says whether the next one is needed too. `restore` cleans a block that is read whole.
    """

    def __init__(
        self,
        markers: Callable[[], tuple[list[str], list[str]]],
        watch: Collection[str],
        wants_more: Callable[[], bool],
        restore: Callable[[Sequence[str]], Iterable[tuple[str, int]]],
    ) -> None:
        self._markers, self._watch, self._wants_more = markers, watch, wants_more
        self._restore = restore
        self._number = 0
        self._held: deque[str] = deque()
        self._block, self._block_start = "", 0
        self.cut_lines = 0
        self.narrowed = False
        """Once this is set, only the markers for errors count."""
        self.narrowed_from: int | None = None
        """The first line for which that held."""
        self.hurried = False
        """Once this is set, only the last lines of the log are still to come."""
        self.skipped: range | None = None
        """The numbers of the lines that were passed over for that reason."""

    def lines(self, chunks: Iterable[str]) -> Iterator[Line]:
        blocks = self._blocks(chunks)
        for line in self._lines(blocks):
            yield line
            if self.hurried:
                yield from self._last_lines(chain([self._block], self._held, blocks), line.number + line.height)
                return

    def _lines(self, blocks: Iterator[str]) -> Iterator[Line]:
        finder = None
        for index, block in enumerate(blocks):
            self._held.append(block)
            if index < WHOLE_BLOCKS:
                yield from self._every_line(self._next_block())
            elif len(self._held) > WHOLE_BLOCKS:
                if self.narrowed and self.narrowed_from is None:
                    finder, self.narrowed_from = _MarkerSearch(self._markers()[1], ()), self._number + 1
                finder = finder or _MarkerSearch(self._markers()[0], self._watch)
                data = self._next_block().encode(errors="replace")
                yield from self._near_hits(data, finder.hits(data))
        while self._held:
            yield from self._every_line(self._next_block())

    def _next_block(self) -> str:
        self._block, self._block_start = self._held.popleft(), self._number
        return self._block

    def _last_lines(self, blocks: Iterable[str], unread: int) -> Iterator[Line]:
        """`blocks` start with the one that is being read, and `unread` is the number of the next line."""
        total, ending = self._block_start, ""
        for block in blocks:
            total += block.count("\n") + (not block.endswith("\n"))
            ending = (ending + block)[-BLOCK:]
        whole = ending.removesuffix("\n").split("\n")[1:]
        kept = whole[len(whole) - min(len(whole), limits.LAST_LINES, total + 1 - unread) :]
        self._number = total - len(kept)
        self.skipped = range(unread, self._number + 1)
        if kept:
            yield from self._every_line("\n".join(kept))

    def _blocks(self, chunks: Iterable[str]) -> Iterator[str]:
        """Whole lines, cut at places that depend on the text alone, never on how it arrived."""
        parts: list[str] = []
        size = line_length = 0
        for chunk in chunks:
            position = 0
            while position < len(chunk):
                if size < BLOCK:
                    piece = chunk[position : position + BLOCK - size]
                    last_break = piece.rfind("\n")
                    line_length = len(piece) - last_break - 1 + (line_length if last_break < 0 else 0)
                    parts.append(piece)
                    size += len(piece)
                    position += len(piece)
                    continue
                line_end = chunk.find("\n", position)
                end = len(chunk) if line_end < 0 else line_end
                room = limits.LINE_CHARACTERS - line_length
                if room > 0:
                    parts.append(chunk[position : min(end, position + room)])
                self.cut_lines += 0 <= room < end - position
                line_length += end - position
                position = end + 1
                if line_end >= 0:
                    yield "".join([*parts, "\n"])
                    parts, size, line_length = [], 0, 0
        if parts:
            yield "".join(parts)

    def _every_line(self, block: str) -> Iterator[Line]:
        """With a whole block in view, what was done to all of its lines can be seen and undone."""
        lines = [line.rstrip("\r") for line in block.removesuffix("\n").split("\n")]
        for text, height in self._restore(lines):
            yield Line(self._number + 1, text, height=height)
            self._number += height

    def _near_hits(self, data: bytes, hits: list[int]) -> Iterator[Line]:
        position = 0
        for hit in (-1, *hits):
            if hit >= position:
                start = hit + 1
                for _ in range(1 + _LINES_BEFORE * (b"HTTP/" in data[max(0, hit - 12) : hit])):
                    start = max(position, data.rfind(b"\n", position, max(position, start - 1)) + 1)
                self._number += _line_ends(data[position:start])
                position = start
            while position < len(data) and (position <= hit or self._wants_more()):
                end = data.index(b"\n", position)
                self._number += 1
                yield Line(self._number, data[position:end].decode())
                position = end + 1
        self._number += _line_ends(data[position:])


def _line_ends(data: bytes) -> int:
    """Three times as fast as `count`, which looks at a byte at a time."""
    return len(data) - len(data.replace(b"\n", b""))


class _MarkerSearch:
    """Finds markers and watched literals in a block.

    Hyperscan finds them all in one pass. It has no build for Windows on Arm, where `re` takes a pass for each.
    """

    def __init__(self, markers: Collection[str], watch: Collection[str]) -> None:
        literals = [re.escape(literal.lower()) for literal in watch if literal]
        self._first_literal = len(markers)
        self._patterns = [source.encode(errors="replace") for source in (*markers, *literals)]
        try:
            import hyperscan
        except ImportError:
            self._database = None
        else:
            self._database = hyperscan.Database()
            flags = [0] * len(markers) + [hyperscan.HS_FLAG_CASELESS] * len(literals)
            self._database.compile(expressions=self._patterns, ids=list(range(len(flags))), flags=flags)

    def hits(self, data: bytes) -> list[int]:
        """The offset of the last byte of each match, in order."""
        found: list[int] = []
        counts: Counter[int] = Counter()

        def note(index: int, _start: int, end: int, *_unused: object) -> None:
            counts[index] += 1
            if index < self._first_literal or counts[index] <= _WATCH_HITS:
                found.append(end - 1)

        if self._database:
            self._database.scan(data, match_event_handler=note)
        else:
            lowered = data.lower()
            for index, pattern in enumerate(self._patterns):
                for match in re.finditer(pattern, data if index < self._first_literal else lowered):
                    note(index, *match.span())
        return sorted(found)
