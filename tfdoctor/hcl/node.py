"""What all syntax has in common: a parent, children and an exact range."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

from tfdoctor.hcl.text import SourceText
from tfdoctor.model import Location


class Segment:
    """Whole lines of a file that are parsed on their own: as a rule, one top-level block.

    Nodes hold byte offsets into `data`. So when a file changes, a segment with the same text
    is kept and only given its new `file` and `line`, and nodes of the earlier file go stale.
    """

    file: SourceText
    line: int

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.broken = False
        """The tolerant parser rejected some of it, and its syntax is what could be recovered."""
        self.limit: str | None = None
        """The limit that kept some of it from being parsed, which also makes it `broken`."""
        self.line_ends_checked = False
        """A check has found its lines to end where HCL allows, which holds for as long as the segment is kept."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.data.split(b"\n")[:-1])]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a byte offset."""
        row = bisect_right(self._line_starts, offset) - 1
        return self.line + row, len(self.data[self._line_starts[row] : offset].decode(errors="ignore")) + 1

    def location(self, start: int, end: int) -> Location:
        return Location(self.file.name, *self.position(start), *self.position(end), self.file.path)


class Node:
    """A piece of syntax. Nodes compare by identity."""

    __slots__ = ("children", "end", "parent", "segment", "start")

    def __init__(self, segment: Segment, start: int, end: int, children: Sequence[Node] = ()) -> None:
        self.segment = segment
        self.start = start
        self.end = end
        self.children = children
        self.parent: Node | None = None
        for child in children:
            child.parent = self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.text[:40]!r}>"

    @property
    def file(self) -> SourceText:
        return self.segment.file

    @property
    def text(self) -> str:
        """The source, exactly as written."""
        return self.segment.data[self.start : self.end].decode(errors="ignore")

    @property
    def location(self) -> Location:
        return self.segment.location(self.start, self.end)

    @property
    def brief_location(self) -> Location:
        """What to underline for it: all of it, but of a block only the header."""
        return self.location

    def ancestors(self) -> Iterator[Node]:
        """Innermost first, without this node."""
        node = self.parent
        while node is not None:
            yield node
            node = node.parent

    def enclosing(self, kind: type[N]) -> N | None:
        """The nearest ancestor of that class."""
        node = self.parent
        while node is not None and not isinstance(node, kind):
            node = node.parent
        return node

    def walk(self) -> list[Node]:
        """This node and all below it, outermost first and in source order."""
        found: list[Node] = []
        pending: list[Node] = [self]
        while pending:
            node = pending.pop()
            found.append(node)
            if node.children:
                pending += reversed(node.children)
        return found

    def find(self, kind: type[N]) -> list[N]:
        """The nodes of `walk` that are of that class."""
        return [node for node in self.walk() if isinstance(node, kind)]


N = TypeVar("N", bound=Node)
