"""One source file, parsed on need."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tfdoctor.hcl.expressions import Expression, Opaque
from tfdoctor.hcl.node import Node
from tfdoctor.hcl.structure import Attribute, Block, Body, ParsedSegment
from tfdoctor.hcl.text import SourceText


class File(SourceText, Body):
    """A file's text and syntax. Parsing never fails: after a syntax error, `broken` is set."""

    def __init__(
        self, path: Path, name: str, data: bytes, *, unreadable: str | None = None, earlier: File | None = None
    ) -> None:
        """`earlier` is the same file before a change. Its blocks that have not changed are not parsed again."""
        super().__init__(path, name, data, unreadable=unreadable)
        self._earlier: Sequence[ParsedSegment] = vars(earlier).get("segments", earlier._earlier) if earlier else ()

    @classmethod
    def of(cls, node: Node) -> File:
        """The file that a node was read from. A node itself knows only that file's text."""
        assert isinstance(node.file, File)
        return node.file

    @cached_property
    def segments(self) -> Sequence[ParsedSegment]:
        data = self.text.encode()
        if self.is_json:
            from tfdoctor.hcl import json_syntax

            parsed = [json_syntax.parse(data, values_only=not self.path.name.endswith((".tf.json", ".tofu.json")))]
        else:
            from tfdoctor.hcl import segments

            parsed = segments.parse(data, self._earlier)
        self._earlier = ()
        line = 1
        for segment in parsed:
            segment.file, segment.line = self, line
            line += segment.data.count(b"\n")
        return parsed

    @cached_property
    def items(self) -> Sequence[Attribute | Block]:  # type: ignore[override]
        return [item for segment in self.segments for item in segment.items]

    @cached_property
    def template(self) -> Expression:
        """The whole file as `templatefile` reads it."""
        from tfdoctor.hcl import conversion, segments

        segment = ParsedSegment(self.text.encode())
        segment.file, segment.line = self, 1
        too_large = len(segment.data) > segments.MAX_BLOCK_BYTES
        return Opaque(segment, 0, len(segment.data)) if too_large else conversion.read_template(segment)

    @cached_property
    def broken(self) -> bool:
        """Whether some of it could not be read, so that it may declare more than `items` shows."""
        return self.unreadable is not None or any(segment.broken for segment in self.segments)

    def segment_at(self, line: int) -> ParsedSegment:
        return self.segments[max(bisect_right(self.segments, line, key=lambda segment: segment.line) - 1, 0)]

    def nodes_on(self, line: int) -> list[Node]:
        """The nodes that start on the line, outermost first."""
        segment = self.segment_at(line)
        start = len(self.text[self.offset(segment.line, 1) : self.offset(line, 1)].encode())
        end = start + len(self.lines[line - 1].encode())
        found: list[Node] = []
        pending: list[Node] = list(segment.items)
        for node in pending:
            if node.start <= end and start < node.end:
                found += [node] if start <= node.start else []
                pending += node.children
        return sorted(found, key=lambda node: node.start)

    def node_at(self, line: int, column: int) -> Node | None:
        """The innermost node that holds the character."""
        segment = self.segment_at(line)
        offset = len(self.text[self.offset(segment.line, 1) : self.offset(line, column)].encode())
        found = None
        candidates: Sequence[Node] = segment.items
        while True:
            index = bisect_right(candidates, offset, key=lambda node: node.end)
            if index == len(candidates) or offset < candidates[index].start:
                return found
            found, candidates = candidates[index], candidates[index].children
