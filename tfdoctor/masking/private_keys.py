"""Finds the lines of private keys in PEM form."""

import re
from collections.abc import Iterator

from tfdoctor.masking.names import MASK
from tfdoctor.masking.rules import COLOUR, Found

KEY_START = r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
LONGEST_KEY = 32_000


def find(text: str) -> Iterator[list[Found]]:
    """The lines of each key, apart, since a log puts its own prefix, or a box, between them."""
    openings = list(re.finditer(KEY_START, text)) if "PRIVATE KEY" in text else []
    for opening, following in zip(openings, [*openings[1:], None], strict=False):
        at = opening.end()
        body = text[at : min(at + LONGEST_KEY, following.start() if following else len(text))]
        if lines := [Found(at + start, at + end) for start, end in _key_lines(body)]:
            yield lines


def _key_lines(body: str) -> Iterator[tuple[int, int]]:
    body, closed, _ = body.partition("-----END ")
    position = 0
    # The first two alternatives step over an escaped line break and a colour, whose last letter is no part of the key.
    for match in re.finditer(rf"\\+[nr]|{COLOUR}|(?P<run>(?:[A-Za-z0-9+/=]|\\/)++)", body):
        run = match["run"] or ""
        if not closed and match.start() - position > 200:
            return
        ends_line = re.match(rf"[ \t\"]*(?:{COLOUR})*(?:[\r\n]|\\+[nr]|\Z)", body[match.end() : match.end() + 40])
        is_short_line = closed and position and ends_line and run not in ("", MASK)
        if len(run) >= (24 if closed else 40) or is_short_line:
            yield match.span()
            position = match.end()
