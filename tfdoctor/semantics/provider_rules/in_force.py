"""Which rules hold for the releases that may be in use, though only a few releases were asked for theirs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tfdoctor.schemas import History, NameRecord
from tfdoctor.schemas.rulebook import Rulebook, Rules
from tfdoctor.schemas.rules import NamePath, ProviderRule
from tfdoctor.versions import Constraint, Version


class Ruling(NamedTuple):
    """A rule that something breaks."""

    rule: ProviderRule
    release: Version
    """The release that was seen to have it."""
    is_certain: bool
    """Every release that may be in use is known to refuse the same. Otherwise the one in use may allow more."""
    allowed_by: Version | None = None
    """A later release, whose own rule allows it."""


class RulesInForce:
    """Of one type, for one constraint."""

    def __init__(self, record: NameRecord, constraint: Constraint, by_release: dict[Version, Rules]) -> None:
        self.record, self.constraint, self.by_release = record, constraint, by_release
        lowest, limit = constraint.lowest, constraint.limit
        self._allowed = [each for each in by_release if constraint.allows(each)]
        self._below = max((each for each in by_release if each <= lowest), default=None)
        above = min((each for each in by_release if limit and each >= limit), default=None)
        newest = self._allowed[-1] if self._allowed else None
        is_last = newest is not None and limit is not None and limit <= _next_possible(record.history, newest)
        self._judge = newest if is_last else above or newest or self._below
        """The release nearest to the newest that may be in use, from above if possible."""
        self._is_capped = is_last or above is not None
        """No release that may be in use is newer than the judge."""
        self._is_of_later_major = bool(above and self._judge == above and limit and limit <= Version(above.major))
        self.rules: Rules = by_release[self._judge] if self._judge else {}
        """The judge's."""
        self.paths = {path[:length] for path in self.rules for length in range(1, len(path) + 1)}
        """Those that have a rule on them or inside them."""

    def ruling(self, path: NamePath, is_broken: Callable[[ProviderRule], bool]) -> Ruling | None:
        """The first broken rule at a path, unless a release that may well be in use has none that is broken."""
        rule = next(filter(is_broken, self.rules.get(path, ())), None)
        if rule is None or self._judge is None:
            return None
        refusing = {each for each, rules in self.by_release.items() if any(map(is_broken, rules.get(path, ())))}
        record = self.record.find(path)
        if any(each not in refusing and record and each in record.shapes for each in self._allowed):
            return None
        # Majors change many rules, so a later one speaks for an earlier only where the release before agrees.
        if self._is_of_later_major and self._below not in refusing:
            return None
        is_certain = (
            self._is_capped and not self._is_of_later_major and refusing.issuperset([*self._allowed, self._below])
        )
        later = (each for each in self.by_release if each > self._judge and each not in refusing)
        allowed_by = next((each for each in later if has_kind(self.by_release[each].get(path, ()), rule)), None)
        return Ruling(rule, self._judge, is_certain, allowed_by)


def of(record: NameRecord, constraint: Constraint, book_of: Callable[[str], Rulebook]) -> RulesInForce:
    """For the record of a whole type. `book_of` gives the rules of a provider by its source."""
    by_release = {} if record.history.is_core else book_of(record.history.source).subject(record.key)
    return RulesInForce(record, constraint, by_release)


def has_kind(rules: Sequence[ProviderRule], rule: ProviderRule) -> bool:
    """Whether one is another form of the rule. That a release has none may only mean that it was not learned."""
    return any(each.kind.removesuffix("-any-case") == rule.kind.removesuffix("-any-case") for each in rules)


def _next_possible(history: History, release: Version) -> Version:
    is_last_of_major = release in history.notes.last_of_major
    return Version(release.major + 1) if is_last_of_major else release._replace(patch=release.patch + 1)
