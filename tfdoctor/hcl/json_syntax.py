"""Reads the JSON form of the language into the same syntax, with exact ranges."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from tfdoctor.hcl import expressions as ex
from tfdoctor.hcl.conversion import MAX_DEPTH, TOO_DEEP, read_expression
from tfdoctor.hcl.structure import RESOURCE_BLOCKS, Attribute, Block, ParsedSegment

_TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*+"|[\[\]{}]|[^\s\[\]{},:"]+')

# JSON does not mark blocks. These are the language's own, by enclosing block, with their numbers of labels.
_IN_RESOURCE = {"lifecycle": 0, "provisioner": 1, "connection": 0, "dynamic": 1}
_BLOCKS: dict[str, dict[str, int]] = {
    "": {
        **dict.fromkeys((*RESOURCE_BLOCKS, "action"), 2),
        **dict.fromkeys(("module", "variable", "output", "provider", "check"), 1),
        **dict.fromkeys(("locals", "terraform", "moved", "import", "removed"), 0),
    },
    **dict.fromkeys(RESOURCE_BLOCKS, _IN_RESOURCE),
    "terraform": {"required_providers": 0, "backend": 1, "cloud": 0, "provider_meta": 1},
    "lifecycle": {"precondition": 0, "postcondition": 0},
    "provisioner": {"connection": 0},
    "dynamic": {"content": 0},
    "content": {"dynamic": 1},
    "variable": {"validation": 0},
    "output": {"precondition": 0},
    "check": {"data": 2, "assert": 0},
}


def parse(data: bytes, *, values_only: bool) -> ParsedSegment:
    """A whole file. With `values_only`, as in a .tfvars.json, there are neither blocks nor templates."""
    segment = ParsedSegment(data)
    try:
        json.loads(data)
        tokens = _TOKEN.finditer(data)
        document = _value(segment, next(tokens), tokens, not values_only, 0)
    except (ValueError, RecursionError) as error:
        segment.broken, segment.limit = True, TOO_DEEP if isinstance(error, RecursionError) else None
    else:
        kind = None if values_only else ""
        segment.items = tuple(item for body in _objects(document) for item in _items(body, kind))
    return segment


def _value(
    segment: ParsedSegment, token: re.Match[bytes], rest: Iterator[re.Match[bytes]], templates: bool, depth: int
) -> ex.Expression:
    if depth > MAX_DEPTH:
        raise RecursionError
    if token[0] not in (b"{", b"["):
        if templates and (b"${" in token[0] or b"%{" in token[0]):
            # Quotes inside an interpolation lose their backslashes, and keep their places.
            quotes = cycle((b' "', b'" '))
            plain = re.sub(rb"\$\{[^}]*", lambda part: re.sub(rb'\\"', lambda _: next(quotes), part[0]), token[0])
            return read_expression(segment, token.start(), plain)
        value = json.loads(token[0])
        return ex.Literal(
            segment, *token.span(), value.encode(errors="replace").decode() if isinstance(value, str) else value
        )
    values = []
    while (following := next(rest))[0] not in (b"}", b"]"):
        values.append(_value(segment, following, rest, templates, depth + 1))
    if token[0] == b"[":
        return ex.Tuple(segment, token.start(), following.end(), values)
    return ex.Object(segment, token.start(), following.end(), list(map(ex.ObjectItem, values[::2], values[1::2])))


def _objects(value: ex.Expression) -> list[ex.Object]:
    values = value.items if isinstance(value, ex.Tuple) else [value]
    return [value for value in values if isinstance(value, ex.Object)]


def _items(body: ex.Object, kind: str | None) -> list[Attribute | Block]:
    blocks = {} if kind is None else _BLOCKS.get(kind, {})
    items: list[Attribute | Block] = []
    for item in body.items:
        if item.name in blocks:
            items += _blocks(item.key, (), blocks[item.name], item.value)
        elif item.name is not None and item.name != "//":
            items.append(Attribute(item.name, item.key, item.value))
    return items


def _blocks(key: ex.Expression, labels: Sequence[ex.Expression], count: int, value: ex.Expression) -> Iterator[Block]:
    kind = key.string or ""
    for body in _objects(value):
        if len(labels) == count:
            start = (labels[-1] if labels else key).start
            yield Block(kind, key, labels, _items(body, kind), body.start, body.end, start=start)
        else:
            for item in body.items:
                yield from _blocks(key, (*labels, item.key), count, item.value)
