"""Matches a message that was reworded or cut short, by the literal text of an entry's patterns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain

from tfdoctor.knowledge.base import KnowledgeBase, Listing
from tfdoctor.knowledge.conditions import MESSAGE_FIELDS, Conditions, Lookup, Matched, all_hold
from tfdoctor.knowledge.index import PHRASES
from tfdoctor.knowledge.patterns import required_literals
from tfdoctor.storage import snapshot

_SHORTEST = 30
"""With less literal text than this, different errors look alike."""
_SIMILARITY = 90
_MOST_TRIGRAMS_LOST = 0.55
"""For each character of a phrase. One that is 90% similar has lost at most 2 characters in 11, each from 3 trigrams."""
_TRIGRAM_BITS = 1024
_ALL_TRIGRAMS = 2**_TRIGRAM_BITS - 1
_COMPARED = 1500
"""Characters of the message that are compared."""
_SHORTEST_STUB = 12
"""How much of a phrase must remain to show that the message was cut inside it."""


def approximate(knowledge: KnowledgeBase, lookup: Lookup) -> Iterator[tuple[Listing, Matched | None]]:
    """Alternatives whose literal text nearly fits the message and whose other conditions hold."""
    message = (lookup("message") or "").lower()[:_COMPARED]
    wordings = _wordings(knowledge)
    cut = {each for each in wordings.opening_in(message) if _is_cut_short(each.phrases, message)}
    reworded = {each for each in wordings.near(message) if _is_reworded(each.phrases, message)}
    for each in sorted(cut | reworded, key=lambda each: each.order):
        listing = knowledge.listing(each.entry_id)
        yield listing, _partly(listing.alternative(each.number), lookup, cut=each in cut)


class _Wording:
    """The literal text of one alternative of an entry."""

    def __init__(self, order: int, entry_id: str, number: int, phrases: tuple[str, ...]) -> None:
        self.order, self.entry_id, self.number, self.phrases = order, entry_id, number, phrases
        self.size = sum(map(len, phrases))
        self.longest = max(phrases, key=len)
        self.inner_words = set(self.longest.split(" ")[1:-1])
        self.most_trigrams_lost = int(len(self.longest) * _MOST_TRIGRAMS_LOST)

    @cached_property
    def trigrams(self) -> int:
        return _trigrams(self.longest)


class _Wordings:
    """Those of a knowledge base that have enough literal text."""

    def __init__(self, knowledge: KnowledgeBase) -> None:
        alternatives: dict[str, tuple[tuple[str, ...], ...]] = {}
        for index in reversed(knowledge.indexes.values()):
            alternatives |= snapshot.unpack(index.packed[PHRASES])
        self._by_opening: defaultdict[str, list[_Wording]] = defaultdict(list)
        self._by_word: defaultdict[str, list[_Wording]] = defaultdict(list)
        self._with_few_words: list[_Wording] = []
        self._sharing = lru_cache(maxsize=64)(self._with_half_their_words_in)
        numbered = ((entry_id, *each) for entry_id, own in alternatives.items() for each in enumerate(own))
        for order, (entry_id, number, phrases) in enumerate(numbered):
            if sum(map(len, phrases)) < _SHORTEST:
                continue
            wording = _Wording(order, entry_id, number, phrases)
            self._by_opening[phrases[0][:_SHORTEST_STUB]].append(wording)
            if len(wording.inner_words) < 2:
                self._with_few_words.append(wording)
            else:
                for word in wording.inner_words:
                    self._by_word[word].append(wording)
        self._short_openings = [each for each in self._by_opening if len(each) < _SHORTEST_STUB]

    def opening_in(self, message: str) -> list[_Wording]:
        """Those whose start the message holds."""
        stubs = {message[at : at + _SHORTEST_STUB] for at in range(len(message))} & self._by_opening.keys()
        stubs.update(filter(message.__contains__, self._short_openings))
        return [each for stub in stubs for each in self._by_opening[stub]]

    def near(self, message: str) -> list[_Wording]:
        """The few that the message could be a rewording of. Comparing letters with all would be slow."""
        length, absent = len(message), _trigrams(message) ^ _ALL_TRIGRAMS
        sharing = self._sharing(frozenset(self._by_word.keys() & message.split()), length)
        return [each for trigrams, most_lost, each in sharing if (trigrams & absent).bit_count() <= most_lost]

    def _with_half_their_words_in(self, words: frozenset[str], length: int) -> list[tuple[int, int, _Wording]]:
        """A rewording keeps most words as they are. Each comes after its trigrams, and how many it may have lost."""
        shared = Counter(chain.from_iterable(self._by_word[word] for word in words))
        found = self._with_few_words + [each for each, count in shared.items() if count >= len(each.inner_words) // 2]
        return [
            (each.trigrams, each.most_trigrams_lost if length > len(each.longest) else _TRIGRAM_BITS, each)
            for each in found
            if length * 100 >= each.size * _SIMILARITY
        ]


_wordings = lru_cache(maxsize=1)(_Wordings)


def _trigrams(text: str) -> int:
    """A bit for each run of three characters. Where two share a bit, fewer seem lost, which rules nothing out."""
    return sum({1 << hash(text[at : at + 3]) % _TRIGRAM_BITS for at in range(len(text) - 2)})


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
