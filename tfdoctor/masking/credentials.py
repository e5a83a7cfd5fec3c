"""Masks the credentials in a text, known by their shape, by their name or by their place in a document."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby, islice
from operator import itemgetter

from tfdoctor.masking import documents, shapes
from tfdoctor.masking.names import MASK, STEMS, is_placeholder, looks_random
from tfdoctor.masking.rules import Found, positions

_MOST_REPEATED = 16
"""How many different secrets of one text are also looked for where nothing names them."""
_SHORT_TEXT = 2000
_NEEDED = sorted(max(each.split(), key=len) for each in (*shapes.LITERALS, *documents.LITERALS, *STEMS))
"""Each rule needs a word that holds one of these. That for private keys needs `key`, which is a stem."""
_CLUES = {letter: tuple(clues) for letter, clues in groupby(_NEEDED, itemgetter(0))}


def mask_secrets(text: str, counts: Counter[str] | None = None) -> str:
    """Returns `text` with each credential masked, adding to `counts` by kind. Masking twice changes nothing more."""
    if _is_clueless(text):
        return text
    from tfdoctor.masking import private_keys

    keys = list(private_keys.find(text))
    text = masked(text, chain.from_iterable(keys))
    found = _find(text)
    found = merged([*found, *_repeats(text, found)])
    if counts is not None:
        counts.update([*("private key" for _ in keys), *(each.kind for each in found)])
    return masked(text, found)


def secrets_in(text: str) -> list[str]:
    """The credentials themselves, so that they can be masked where they are quoted without their name."""
    return [] if _is_clueless(text) else [text[each.start : each.end] for each in _find(text)]


def merged(found: Iterable[Found]) -> list[Found]:
    """In order, with those that touch made one."""
    joined: list[Found] = []
    for each in sorted(found):
        if joined and each.start <= joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(each.end, joined[-1].end))
        else:
            joined.append(each)
    return joined


def masked(text: str, found: Iterable[Found]) -> str:
    """`found` is in order, with no overlaps."""
    kept, position = [], 0
    for start, end, _ in found:
        kept.append(text[position:start])
        position = end
    return MASK.join([*kept, text[position:]])


def _is_clueless(text: str) -> bool:
    """Whether no rule could start anywhere in a short text. Messages share their words, so each is judged once."""
    return len(text) <= _SHORT_TEXT and not any(map(_has_clue, text.split(" ")))


@lru_cache(maxsize=8192)
def _has_clue(word: str) -> bool:
    word = word.lower()
    return any(word.startswith(clues, at) for at, letter in enumerate(word) if (clues := _CLUES.get(letter)))


def _find(text: str) -> list[Found]:
    from tfdoctor.masking import assignments

    # Unlike `lower` alone, this keeps every offset.
    lowered = text.encode("ascii", "replace").decode().lower()
    found = chain(shapes.find(text, lowered), assignments.find(text, lowered), documents.find(text, lowered))
    return merged(each for each in found if not is_placeholder(text[each.start : each.end]))


def _repeats(text: str, found: list[Found]) -> Iterator[Found]:
    """A service often quotes, in its own words, the password that the source line shows."""
    values = dict.fromkeys(text[start:end] for start, end, kind in found if kind in ("secret", "password"))
    for value in islice(filter(looks_random, values), _MOST_REPEATED):
        yield from (Found(start, start + len(value)) for start in positions(value, text))
