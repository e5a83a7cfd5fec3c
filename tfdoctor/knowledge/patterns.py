"""An entry's regular expressions, and the literal text in them.

Literals let the matcher skip an entry without compiling it, rank entries, and match approximately.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from re import _parser
from typing import Any

from tfdoctor.knowledge import literals

Nodes = list[tuple[Any, Any]]
"""The standard library's parse of a pattern: operations with their arguments."""

REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")

_MOST_SPELLINGS = 16
_IN_ONE_ENTRY = 128
"""Patterns worth keeping parsed. Keeping all of them after a compile would hold megabytes in a server."""


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


@lru_cache(maxsize=_IN_ONE_ENTRY)
def parsed(pattern: str) -> Nodes:
    return list(_parser.parse(pattern).data)


def keywords(pattern: str) -> tuple[str, ...]:
    """Lower-case literals of which every match holds at least one. Empty if there are none."""
    return literals.keywords(required_text(pattern))


@lru_cache(maxsize=_IN_ONE_ENTRY)
def required_text(pattern: str) -> literals.RequiredText:
    """The literal text that every match holds."""
    return _required_text(parsed(pattern))


def required_literals(pattern: str) -> list[str]:
    """The lower-case literals that every match holds, in order."""
    return [piece for piece in _pieces(parsed(pattern)) if isinstance(piece, str)]


@cache
def _all_literals(pattern: str) -> frozenset[str]:
    def walk(nodes: Nodes) -> Iterator[str]:
        for piece in _pieces(nodes):
            if isinstance(piece, str):
                yield piece
            else:
                for child in children(*piece):
                    yield from walk(child)

    return frozenset(walk(parsed(pattern)))


def literal_weight(pattern: str, matched: str) -> int:
    """How many characters of `matched` the pattern spelt out, as opposed to matching with a wildcard."""
    matched = matched.lower()
    return min(len(matched), sum(len(literal) for literal in _all_literals(pattern) if literal in matched))


def children(operation: Any, argument: Any) -> list[Nodes]:
    """The sequences that a group, an alternation or a repeat consumes text with."""
    if operation.name == "BRANCH":
        return [branch.data for branch in argument[1]]
    if operation.name == "SUBPATTERN" or operation.name in REPEATS:
        return [argument[-1].data]
    return [argument.data] if operation.name == "ATOMIC_GROUP" else []


def _flattened(nodes: Nodes) -> Iterator[tuple[Any, Any]]:
    for operation, argument in nodes:
        if operation.name in ("SUBPATTERN", "ATOMIC_GROUP"):
            yield from _flattened(children(operation, argument)[0])
        else:
            yield operation, argument


def _pieces(nodes: Nodes) -> Iterator[str | tuple[Any, Any]]:
    """Each run of literal characters as one string, and every other node as it is."""
    run = ""
    for operation, argument in _flattened(nodes):
        if operation.name == "LITERAL":
            run += chr(argument)
            continue
        if run:
            yield run.lower()
        run = ""
        yield operation, argument
    if run:
        yield run.lower()


def _required_text(nodes: Nodes) -> literals.RequiredText:
    """Joins neighbouring pieces while they have few spellings: `(is|are) up` gives "is up" or "are up"."""
    choices: list[tuple[str | literals.RequiredText, ...]] = []
    run: tuple[str, ...] = ("",)
    for piece in _pieces(nodes):
        spellings = (piece,) if isinstance(piece, str) else _spellings([piece])
        if joined := spellings and _joined(run, spellings):
            run = joined
            continue
        choices.append(literals.shortest(run))
        run = spellings or ("",)
        if not spellings and not isinstance(piece, str) and _is_required(*piece):
            choices.append(tuple(map(_required_text, children(*piece))))
    return tuple(choice for choice in (*choices, literals.shortest(run)) if all(choice))


def _is_required(operation: Any, argument: Any) -> bool:
    """Whether one of the node's children must match."""
    return bool(operation.name == "BRANCH" or (operation.name in REPEATS and argument[0] > 0))


def _spellings(nodes: Nodes) -> tuple[str, ...]:
    """Every text that `nodes` can match, or nothing if they are not few."""
    found: tuple[str, ...] = ("",)
    for piece in _pieces(nodes):
        if isinstance(piece, str):
            following: tuple[str, ...] = (piece,)
        elif piece[0].name == "BRANCH" or (piece[0].name in REPEATS and piece[1][:2] == (0, 1)):
            inner = [_spellings(child) for child in children(*piece)] + [("",)] * (piece[0].name != "BRANCH")
            following = tuple(text for each in inner for text in each) if all(inner) else ()
        else:
            return ()
        found = _joined(found, following)
    return found


def _joined(starts: tuple[str, ...], ends: tuple[str, ...]) -> tuple[str, ...]:
    """Each start with each end, or nothing if that makes too many."""
    return tuple(start + end for start in starts for end in ends) if len(starts) * len(ends) <= _MOST_SPELLINGS else ()
