"""Finds patterns that a hostile or merely long message could keep busy for minutes."""

import re
import string
from collections.abc import Iterator
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

from tfdoctor.knowledge.patterns import REPEATS, Nodes, children, parsed

_ALPHABET = string.printable[:95] + "é"
_MANY = 20
"""A repeat with a higher bound counts as open-ended."""
_MOST_WILDCARDS = 3


def backtracking_risk(pattern: str) -> str | None:
    """What is dangerous in `pattern`, and the remedy."""
    nodes = parsed(pattern)
    for operation, argument in _walk(nodes):
        if _is_open(operation, argument) and _is_ambiguous(list(argument[2])):
            return (
                "it repeats something that can match the same text in several ways. "
                "Drop the inner or the outer repeat, or end each round with a character that the inner one cannot match"
            )
    if _wildcards(nodes) > _MOST_WILDCARDS:
        return f"it has over {_MOST_WILDCARDS} open wildcards in a row. Use a list of patterns, or `.{{0,80}}`"
    return None


def _walk(nodes: Nodes) -> Iterator[tuple[Any, Any]]:
    for operation, argument in nodes:
        yield operation, argument
        inner = [list(argument[1])] if operation.name in ("ASSERT", "ASSERT_NOT") else children(operation, argument)
        for child in inner:
            yield from _walk(child)


def _is_open(operation: Any, argument: Any) -> bool:
    return operation.name in ("MAX_REPEAT", "MIN_REPEAT") and argument[1] > _MANY


def _characters(nodes: Nodes) -> set[str]:
    """The characters that some part of `nodes` can consume."""
    found: set[str] = set()
    for node in _walk(nodes):
        if node[0].name in ("LITERAL", "NOT_LITERAL", "IN", "ANY"):
            found.update(_compiler.compile(_parser.SubPattern(_parser.State(), [node]), re.I).findall(_ALPHABET))
    return found


def _is_ambiguous(body: Nodes) -> bool:
    """Whether the rounds of a repeat over `body` can divide one text in several ways."""
    while len(body) == 1 and body[0][0].name == "SUBPATTERN":
        body = children(*body[0])[0]
    branches = [branch for node in body if node[0].name == "BRANCH" for branch in children(*node)]
    starts = [_characters(branch[:1]) for branch in branches]
    overlapping = any(one & other for index, one in enumerate(starts) for other in starts[:index])
    if overlapping and any(len(start) > 2 for start in starts):
        return True
    if len(body) == 1 and branches:
        return any(_is_ambiguous(branch) for branch in branches)
    elastic = [list(argument[2]) for operation, argument in _walk(body) if _stretches(operation, argument)]
    if not elastic:
        # `(a|aa)` parses as `a(|a)`.
        return [] in branches and any(_characters(branch) & _characters(body[:1]) for branch in branches)
    separators = [_characters([node]) for node in body if _is_required(*node)]
    return not all(any(not separator & _characters(inner) for separator in separators) for inner in elastic)


def _stretches(operation: Any, argument: Any) -> bool:
    return operation.name in ("MAX_REPEAT", "MIN_REPEAT") and argument[1] > max(argument[0], 1)


def _is_required(operation: Any, argument: Any) -> bool:
    if operation.name in REPEATS:
        return bool(argument[0] > 0)
    return operation.name in ("LITERAL", "NOT_LITERAL", "IN", "ANY")


def _wildcards(nodes: Nodes) -> int:
    """The most `.*` that one match passes through."""
    return sum(
        1
        if _is_open(*node) and node[1][1] > 1000 and node[1][2][0][0].name == "ANY"
        else max(map(_wildcards, children(*node)), default=0)
        for node in nodes
    )
