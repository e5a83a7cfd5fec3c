"""What the rules that find secrets in text have in common.

They run on every message, so a pattern is compiled only once one of its literals is seen. To keep the time linear,
every repeat in a pattern is either bounded or sure to be consumed.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

QUOTE = r"""(?:\\{0,7}["']|&quot;|&\#3[49];)"""
COLOUR = r"\x1b\[[\d;]{0,12}m"
SPACE = rf"(?:[ \t]|{COLOUR}){{0,80}}+"
# Terraform wraps a message anywhere, and may draw a box beside it.
WRAP = rf"(?:[\s│]|{COLOUR}){{0,80}}+"


class Found(NamedTuple):
    """Where a secret is in a text."""

    start: int
    end: int
    kind: str = "secret"


class Rule(NamedTuple):
    kind: str
    literals: tuple[str, ...]
    """Lower case. The pattern is tried only where one of them is."""
    pattern: str
    """Its group `secret` is what gets masked, and so is a group `second`."""
    accept: Callable[[re.Match[str]], bool] | None = None
    lead: str = ""
    """A pattern that the text before the match must end with."""

    def found(self, match: re.Match[str]) -> Iterator[Found]:
        if self.accept is None or self.accept(match):
            groups = match.groupdict()
            yield from (Found(*match.span(name), self.kind) for name in ("secret", "second") if groups.get(name))


def positions(literal: str, text: str) -> Iterator[int]:
    position = text.find(literal)
    while position >= 0:
        yield position
        position = text.find(literal, position + len(literal))


def before(match: re.Match[str]) -> str:
    """The text that leads up to a match, as far as a rule may look back."""
    return match.string[max(0, match.start() - 100) : match.start()]
