"""The words that names are made of, and what kb/_language/words.yaml knows of them."""

import re
from functools import cache

from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb


def split(name: str) -> list[str]:
    """In lower case, with each number as a word of its own: `webServer-2a` gives web, server, 2 and a."""
    return re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


def stem(word: str) -> str:
    """The same for the forms of one word, such as `policy` and `policies`, or `enable` and `enabled`."""
    return re.sub(r"(?<=..)(ies|es|ed|s|e|y)$", "", word)


def are_singular_and_plural(first: str, second: str) -> bool:
    """`addres` and `address` are not: the longer is a word, and the shorter is none."""
    short, long = sorted((first, second), key=len)
    if long in vocabulary() and short not in vocabulary():
        return False
    return len(short) > 1 and long in (f"{short}s", f"{short}es", f"{short.removesuffix('y')}ies")


class Vocabulary:
    """The contents of kb/_language/words.yaml."""

    def __init__(self, negations: str, directions: str, contrasts: list[str], words: str) -> None:
        self.negations = frozenset(negations.split())
        self.directions = frozenset(directions.split())
        self._contrasts = [frozenset(group.split()) for group in contrasts]
        self.contrasting = frozenset[str]().union(*self._contrasts)
        """Every word that has rivals."""
        self._words = self.contrasting | self.negations | self.directions | frozenset(words.split())

    def __contains__(self, word: str) -> bool:
        """Whether it is a real word or abbreviation, or the plural of one."""
        return word in self._words or (len(word) > 4 and word.endswith("s") and word[:-1] in self._words)

    def rivals(self, word: str) -> set[str]:
        """The words that would stand in its place to name something else, as `max` and `desired` would for `min`."""
        return {rival for group in self._contrasts if word in group for rival in group} - {word}

    def negates(self, first: str, second: str) -> bool:
        """Whether one is the other with a negation joined on, as `unencrypted` and `passwordless` are."""
        short, long = sorted((first, second), key=len)
        return long.removesuffix(short) in self.negations or long.removeprefix(short) in self.negations


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(**shipped.load(built_in_kb() / "_language" / "words.yaml"))
