"""Checks a file against the lines that a log quoted from it, and follows them if they have moved."""

import re
from functools import lru_cache

from tfdoctor.hcl import Block, File
from tfdoctor.model import Snippet

_MASK = r"\*{3,}|<redacted>|\[redacted\]|\[masked\]"
# A paste can be cut off inside its last line. A start of this length still identifies the line.
_LONG_START = 30


def _squashed(text: str) -> str:
    return "".join(text.split()).lstrip("\ufeff")


def _same(quoted: str, actual: str) -> bool:
    quoted, actual = _squashed(quoted), _squashed(actual)
    if quoted == actual:
        return True
    first, *rest = re.split(_MASK, quoted, flags=re.IGNORECASE)
    if not actual.startswith(first):
        return False
    if not rest:
        return len(first) >= _LONG_START and quoted.count('"') % 2 == 1
    at = len(first)
    for piece in rest:
        if (at := actual.find(piece, at)) < 0:
            return False
        at += len(piece)
    return actual.endswith(rest[-1])


@lru_cache(maxsize=8)
def _by_header(file: File) -> dict[str, list[Block]]:
    """Kept, since a log may have an error for each block of a long file."""
    found: dict[str, list[Block]] = {}
    for block in file.blocks:
        found.setdefault(_squashed(block.type + "".join(block.labels)), []).append(block)
    return found


def context_blocks(file: File, snippet: Snippet) -> list[Block]:
    """The top-level blocks that have the header which the log named."""
    return list(_by_header(file).get(_squashed(snippet.context).replace('"', ""), ()))


def telling_line(snippet: Snippet) -> str:
    """The longest quoted line that is neither masked nor cut off; empty if there is none."""
    whole = (text for _, text in snippet.lines if text.count('"') % 2 == 0 and not re.search(_MASK, text, re.I))
    return max(map(_squashed, whole), key=len, default="")


def may_be_in(file: File, snippet: Snippet) -> bool:
    """Whether the file has every quoted word, which is quicker to test than to parse it. False if none is quoted."""
    words = [word for _, text in snippet.lines for word in re.findall(r"\w+", re.sub(_MASK, "", text, flags=re.I))]
    return bool(words) and all(word in file.text for word in words)


def shift(file: File, snippet: Snippet) -> int | None:
    """How far down the quoted lines have moved, or None if they are gone. The snippet must quote a line."""
    # Some releases quote the lines around the one at fault as blank.
    quoted = [(number, text) for number, text in snippet.lines if text.strip()] or list(snippet.lines)
    first = quoted[0][0]

    def fits(by: int) -> bool:
        return all(0 < n + by <= len(file.lines) and _same(text, file.lines[n + by - 1]) for n, text in quoted)

    spans = [(block.location.line, block.location.end_line or 0) for block in context_blocks(file, snippet)]
    # A block that was renamed, or whose name was masked, is still the one if its lines have not moved.
    # Under an unclosed block, the tool takes all later ones to be inside it.
    if fits(0) and (
        not spans or file.broken or any(start <= snippet.lines[-1][0] and first <= end for start, end in spans)
    ):
        return 0
    if not any(character.isalnum() for _, text in snippet.lines for character in text):
        return None
    if not snippet.context or file.is_json:
        spans = [(1, len(file.lines))]
    found = [line - first for start, end in spans for line in range(start, end + 1) if fits(line - first)]
    return found[0] if len(found) == 1 else None
