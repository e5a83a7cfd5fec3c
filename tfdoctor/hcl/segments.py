"""Cuts native syntax into top-level blocks and parses them apart.

One error can make tree-sitter swallow the blocks after it. Apart, it spoils only its own,
and a keystroke costs the parsing of one block.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from tfdoctor.hcl import expressions as ex
from tfdoctor.hcl.conversion import MAX_DEPTH, TOO_DEEP, read_items
from tfdoctor.hcl.structure import Attribute, Block, ParsedSegment

MAX_BLOCK_BYTES = 256 * 1024
MAX_BLOCKS = 10_000
MAX_BROKEN_BLOCKS = 100
# Each level of recovery parses its text again.
_MAX_RECOVERY_DEPTH = 6
# Recovery from very many open brackets is slow. The margin is for those in strings.
_MAX_OPEN = 10 * MAX_DEPTH

_LABEL = rb'(?:"[^"\n]*"|[\w-]+)'
# Text in which a header is not one.
_SKIPPED = (
    rb'"(?:[^"\\\n]|\\.)*+"?|\#.*|//.*|/\*(?s:.*?)(?:\*/|\Z)'
    rb"|<<-?(?P<marker>[\w-]+)\r?(?=\n)(?s:.*?)(?:\n[ \t]*(?P=marker)[ \t\r]*(?=\n|\Z)|\Z)"
)
_BOUNDARY = re.compile(
    rb"\n(?P<start>)(?=(?:(?:resource|data|ephemeral|action)(?:[ \t]+%b){2}|(?:module|variable|output|provider|check)"
    rb"[ \t]+%b|locals|terraform|moved|import|removed)\s*\{)|%b" % (_LABEL, _LABEL, _SKIPPED)
)
_LINE_START = re.compile(rb"\n(?P<indent>[ \t]*)(?=[^\s#/])|%b" % _SKIPPED)
_HEADER = re.compile(rb"[ \t]*([A-Za-z_][\w-]*+)((?:[ \t]*+(?>%b))*+)[ \t]*\{" % _LABEL)
_ASSIGNMENT = re.compile(rb"[ \t]*([A-Za-z_][\w-]*)[ \t]*=(?!=)[ \t]*")


def parse(data: bytes, earlier: Iterable[ParsedSegment] = ()) -> list[ParsedSegment]:
    """The segments of a file, reusing those of its `earlier` text that have not changed."""
    known = {segment.data: segment for segment in earlier}
    cuts = [0, *(match.end() for match in _BOUNDARY.finditer(data) if match["start"] is not None), len(data)]
    segments: list[ParsedSegment] = []
    broken: list[int] = []
    for index, (start, end) in enumerate(pairwise(cuts)):
        if index == MAX_BLOCKS:
            return [*segments, _unread(data[start:], f"it has more than {MAX_BLOCKS:,} blocks")]
        if len(broken) == MAX_BROKEN_BLOCKS:
            return [*segments, _unread(data[start:], f"{MAX_BROKEN_BLOCKS} of its blocks have syntax errors")]
        piece = data[start:end]
        segments.append(known.pop(piece) if piece in known else _segment(piece))
        broken += [index] if segments[-1].broken else []

    # A cut through a block, as where nested blocks are not indented, breaks the pieces at both of its ends.
    if len(broken) > 1:
        joined = ParsedSegment(data[cuts[broken[0]] : cuts[broken[-1] + 1]])
        if len(joined.data) <= MAX_BLOCK_BYTES and _may_be_one(segments[broken[0]], segments[broken[-1]]):
            items = read_items(joined, 0, len(joined.data))
            if items is not None:
                joined.items = tuple(items)
                segments[broken[0] : broken[-1] + 1] = [joined]
    return segments


def _may_be_one(first: ParsedSegment, last: ParsedSegment) -> bool:
    """Whether two broken pieces may be the ends of one block. If not, what lies between is not parsed again."""
    return last.data.count(b"}") > last.data.count(b"{") or b"<<" in first.data or b"/*" in first.data


def _unread(data: bytes, limit: str) -> ParsedSegment:
    segment = ParsedSegment(data)
    segment.broken, segment.limit = True, limit
    return segment


def _segment(data: bytes) -> ParsedSegment:
    if len(data) > MAX_BLOCK_BYTES:
        return _unread(data, f"it has a block of more than {MAX_BLOCK_BYTES >> 10} KB")
    if len(data) > _MAX_OPEN and sum(map(data.count, b"{[(")) - sum(map(data.count, b"}])")) > _MAX_OPEN:
        return _unread(data, TOO_DEEP)
    segment = ParsedSegment(data)
    items = read_items(segment, 0, len(data))
    segment.broken = items is None
    segment.items = tuple(_recover(segment, 0, len(data), 0) if items is None else items)
    return segment


def _recover(segment: ParsedSegment, start: int, end: int, depth: int) -> list[Attribute | Block]:
    """What can be read of a body with an error, taking its items to be the lines that are indented like the first."""
    data = segment.data
    lines = [
        (match.start("indent") + start - 1, len(match["indent"]))
        for match in _LINE_START.finditer(b"\n" + data[start:end])
        if match["indent"] is not None
    ]
    heads = [(at, indent) for at, indent in lines if _ASSIGNMENT.match(data, at) or _HEADER.match(data, at)]
    if not heads or depth > _MAX_RECOVERY_DEPTH:
        return []
    starts = [at for at, indent in heads if indent <= heads[0][1]]
    if depth and lines[-1][0] > starts[-1] and data[lines[-1][0] : end].lstrip().startswith(b"}"):
        end = lines[-1][0] if lines[-1][1] < heads[0][1] else end

    items: list[Attribute | Block] = []
    for first, last in pairwise([*starts, end]):
        whole = (first, last) == (0, len(data))
        read = None if whole else read_items(segment, first, last)
        items += [_broken_item(segment, first, last, depth)] if read is None else read
    return items


def _broken_item(segment: ParsedSegment, start: int, end: int, depth: int) -> Attribute | Block:
    data = segment.data
    trimmed = start + len(data[start:end].rstrip())
    if assignment := _ASSIGNMENT.match(data, start):
        name = ex.Name(segment, *assignment.span(1))
        return Attribute(name.text, name, ex.Opaque(segment, min(assignment.end(), trimmed), trimmed))
    header = _HEADER.match(data, start)
    assert header is not None
    name = ex.Name(segment, *header.span(1))
    labels = [
        ex.Literal(segment, *label.span(), label[0][1:-1].decode(errors="ignore"))
        if label[0].startswith(b'"')
        else ex.Name(segment, *label.span())
        for label in re.compile(_LABEL).finditer(data, *header.span(2))
    ]
    items = _recover(segment, header.end(), end, depth + 1)
    return Block(name.text, name, labels, items, header.end() - 1, trimmed, broken=True)
