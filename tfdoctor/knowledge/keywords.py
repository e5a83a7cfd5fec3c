"""Finds the alternatives whose keywords a message holds, without trying the thousands of others.

A keyword is filed under the first letters of its longest word, so each word of a message leads to only a few.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain

from tfdoctor.storage import snapshot

Alternative = tuple[str, int]
"""An entry's id, and a position in its `Record.alternatives`."""

_GROUP = "_keywords/"
"""What the name of each group starts with, among the other parts of an index."""
_GROUP_LENGTH = 3
_REMEMBERED_WORDS = 4096


def pack(keywords: Iterable[tuple[str, Alternative]]) -> dict[str, bytes]:
    """The groups that a `KeywordSearch` reads. Keywords too short for a group share one, which is always searched."""
    groups: dict[str, dict[tuple[str, str], list[Alternative]]] = {}
    for keyword, alternative in keywords:
        word = max(keyword.split(" "), key=len)
        group = groups.setdefault(_GROUP + (word[:_GROUP_LENGTH] if len(word) >= _GROUP_LENGTH else ""), {})
        group.setdefault((word, keyword), []).append(alternative)
    return {name: snapshot.pack([(*key, owners) for key, owners in group.items()]) for name, group in groups.items()}


class KeywordSearch:
    """The messages of one log have most of their words in common, so it remembers where each word led."""

    def __init__(self, packed: Mapping[str, bytes]) -> None:
        self._packed = packed
        self._groups: dict[str, list[tuple[str, str, list[Alternative]]]] = {}
        self._owners: dict[str, list[Alternative]] = {}
        self._near = lru_cache(maxsize=_REMEMBERED_WORDS)(self._with_longest_word_in)

    def keywords_in(self, message: str) -> frozenset[str]:
        """Of a lower-case message."""
        near = set(chain.from_iterable(map(self._near, set(message.split(" ")))))
        return frozenset([keyword for keyword in near if keyword in message])

    def alternatives_with(self, keywords: Iterable[str]) -> set[Alternative]:
        """`keywords` are some that `keywords_in` gave."""
        return {alternative for keyword in keywords for alternative in self._owners[keyword]}

    def _with_longest_word_in(self, text: str) -> list[str]:
        found = []
        names = {_GROUP, *(_GROUP + text[at : at + _GROUP_LENGTH] for at in range(len(text)))}
        for name in names & self._packed.keys():
            if name not in self._groups:
                self._groups[name] = snapshot.unpack(self._packed[name])
            for word, keyword, owners in self._groups[name]:
                if word in text:
                    self._owners[keyword] = owners
                    found.append(keyword)
        return found
