"""Matches a message that was reworded or cut short, by the literal text of an entry's patterns."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tfdoctor.knowledge.base import KnowledgeBase, Listing
from tfdoctor.knowledge.conditions import MESSAGE_FIELDS, Conditions, Lookup, Matched, all_hold
from tfdoctor.knowledge.patterns import required_literals
from tfdoctor.storage import snapshot

_SHORTEST = 30
"""With less literal text than this, different errors look alike."""
_SIMILARITY = 90
_COMPARED = 1500
"""Characters of the message that are compared."""
_SHORTEST_STUB = 12
"""How much of a phrase must remain to show that the message was cut inside it."""


def approximate(knowledge: KnowledgeBase, lookup: Lookup) -> Iterator[tuple[Listing, Matched | None]]:
    """Alternatives whose literal text nearly fits the message and whose other conditions hold."""
    message = (lookup("message") or "").lower()[:_COMPARED]
    words = set(message.split())
    for entry_id, index, phrases, size, opening, inner_words in _candidates(knowledge):
        cut = opening in message and _is_cut_short(phrases, message)
        # Comparing letters is slow, and a rewording keeps most words as they are.
        near = len(message) * 100 >= size * _SIMILARITY and len(inner_words & words) >= len(inner_words) // 2
        if cut or (near and _is_reworded(phrases, message)):
            listing = knowledge.listing(entry_id)
            yield listing, _partly(listing.alternative(index), lookup, cut=cut)


@lru_cache(maxsize=1)
def _candidates(knowledge: KnowledgeBase) -> list[tuple[str, int, tuple[str, ...], int, str, set[str]]]:
    """Each alternative with enough literal text: its entry and index, and its phrases' length, start and words."""
    alternatives: dict[str, tuple[tuple[str, ...], ...]] = {}
    for index in reversed(knowledge.indexes.values()):
        alternatives |= snapshot.unpack(index.packed_phrases)
    return [
        (entry_id, number, phrases, size, phrases[0][:_SHORTEST_STUB], set(max(phrases, key=len).split(" ")[1:-1]))
        for entry_id, each in alternatives.items()
        for number, phrases in enumerate(each)
        if (size := sum(map(len, phrases))) >= _SHORTEST
    ]


def _is_reworded(phrases: tuple[str, ...], message: str) -> bool:
    from rapidfuzz import fuzz

    longest_first = sorted(phrases, key=len, reverse=True)
    if not all(fuzz.partial_ratio(phrase, message, score_cutoff=_SIMILARITY) for phrase in longest_first):
        return False
    # Another number is another error, however alike the rest.
    return all(number in message for phrase in phrases for number in re.findall(r"\d+", phrase))


def _is_cut_short(phrases: tuple[str, ...], message: str) -> bool:
    """Whether the message holds the first phrases, then stops at the end of one or inside the next."""
    rest, seen = message.rstrip(". …"), 0
    for phrase in phrases:
        _, found, after = rest.partition(phrase)
        if not found:
            start = rest.rfind(phrase[:_SHORTEST_STUB])
            stub = rest[start:] if start >= 0 else rest.strip()
            return phrase.startswith(stub) and seen + len(stub) >= (_SHORTEST if stub else _SHORTEST * 2 // 3)
        rest, seen = after, seen + len(phrase)
    return False


def _partly(conditions: Conditions, lookup: Lookup, *, cut: bool) -> Matched | None:
    """The conditions that hold exactly, or None if one that approximation cannot speak for fails."""
    held = []
    for condition in conditions:
        if all_hold((condition,), lookup):
            held.append(condition)
        elif condition.field not in MESSAGE_FIELDS or not (cut or _only_wording_differs(condition.pattern, lookup)):
            return None
    return all_hold(tuple(held), lookup)


def _only_wording_differs(pattern: str, lookup: Lookup) -> bool:
    """If every literal is present as it stands, the pattern failed on something else, such as a code or a name."""
    message = (lookup("message") or "").lower()
    return not all(literal in message for literal in required_literals(pattern))
