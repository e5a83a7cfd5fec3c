"""Cuts edits down to the tokens that change.

A named edit may write out a whole block again, which is easier to get right. But its text is published in reports, and
the values in that block, which may be secrets, have no business there.
"""

import re
from collections.abc import Iterator, Sequence

from tfdoctor.edits.text import applied
from tfdoctor.hcl import File
from tfdoctor.model import Edit

_TOKEN = re.compile(r"[\w-]+|\S")
_Span = tuple[int, int]


def narrowed(file: File, edits: Sequence[Edit]) -> list[Edit]:
    """Edits with the same result, for ones that are in source order and do not overlap."""
    result = []
    for run in _runs(file, edits):
        start, end = file.span(run[0].location)[0], file.span(run[-1].location)[1]
        old, new = file.text[start:end], applied(file, run, start, end)
        for (first, last), (new_first, new_last) in _differences(old, new):
            result.append(Edit(file.location(start + first, start + last), new[new_first:new_last]))
    return result


def _runs(file: File, edits: Sequence[Edit]) -> list[list[Edit]]:
    """Edits with only white space between them go together, so text that passes from one to the next can stay put."""
    runs: list[list[Edit]] = []
    for edit in edits:
        if runs and not file.text[file.span(runs[-1][-1].location)[1] : file.span(edit.location)[0]].strip():
            runs[-1].append(edit)
        else:
            runs.append([edit])
    return runs


def _differences(old: str, new: str) -> Iterator[tuple[_Span, _Span]]:
    """What lies between the tokens that both texts have, wherever that differs."""
    old_at = new_at = 0
    for old_token, new_token in [*_shared_tokens(old, new), ((len(old),) * 2, (len(new),) * 2)]:
        before, after = old[old_at : old_token[0]], new[new_at : new_token[0]]
        if before != after:
            lead = _shared_space(before, after)
            trail = _shared_space(before[lead:], after[lead:], at_end=True)
            yield (old_at + lead, old_token[0] - trail), (new_at + lead, new_token[0] - trail)
        old_at, new_at = old_token[1], new_token[1]


def _shared_tokens(old: str, new: str) -> Iterator[tuple[_Span, _Span]]:
    """The longest sequence of tokens that both have, as the place of each in both."""
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    old_texts, new_texts = [token[0] for token in before], [token[0] for token in after]
    if set(old_texts).isdisjoint(new_texts):
        return
    from rapidfuzz.distance import LCSseq

    # Each takes its earliest place in the new text. A block that is moved in behind then comes in one piece, with
    # the names that show which of its values are secrets.
    place = -1
    for block in LCSseq.editops(old_texts, new_texts).as_matching_blocks():
        for token in before[block.a : block.a + block.size]:
            place = new_texts.index(token[0], place + 1)
            yield token.span(), after[place].span()


def _shared_space(first: str, second: str, *, at_end: bool = False) -> int:
    """The length of the white space that both start with, or end with. A line end is never split."""
    pieces = [re.findall(r"(?s)\r\n|.", text)[:: -1 if at_end else 1] for text in (first, second)]
    length = 0
    for one, other in zip(*pieces, strict=False):
        if one != other or not one.isspace():
            break
        length += len(one)
    return length
