"""Regular expressions that cost nothing until a line could match them."""

import re
from functools import cached_property


class Pattern:
    """A regular expression that is compiled on first use.

    Compiling the whole grammar takes longer than reading a usual log. `clues` are literals of which every match holds
    at least one: a text without any is turned away unseen. With an empty `source`, the clues are all there is to
    find, by `occurs_in` and `starts`.
    """

    def __init__(self, source: str, *clues: str) -> None:
        self.source = source
        self.clues = clues
        self._gates = clues or ("",)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source)

    # These two are asked about every line, so each tests the clues itself.
    def match(self, text: str) -> re.Match[str] | None:
        for clue in self._gates:
            if clue in text:
                return self.compiled.match(text)
        return None

    def search(self, text: str) -> re.Match[str] | None:
        for clue in self._gates:
            if clue in text:
                return self.compiled.search(text)
        return None

    def remove(self, text: str) -> str:
        return self.compiled.sub("", text) if self.search(text) else text

    def occurs_in(self, text: str) -> bool:
        return self.search(text) is not None

    def starts(self, text: str) -> bool:
        return bool(self.match(text)) if self.source else text.startswith(self.clues)
