"""What tracing finds."""

from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.value import Place
from tfdoctor.semantics.tracing.sources import Source

FAMILIES = {
    "null": ("null-written", "null-default", "omitted-attribute", "dropped-attribute", "switched-off"),
    "key": (
        "misspelt-key", "misspelt-read", "missing-key", "unknown-key", "keyed-otherwise", "filtered-key",
        "replaced-whole", "fallback", "missing-required", "duplicate-key", "import-key", "script-variable",
    ),
    "empty": ("empty", "filtered-empty", "too-short", "too-few-parts", "all-empty"),
    "type": (
        "not-a-number", "not-a-bool", "whole-object", "whole-instances", "nested-list", "needs-encoding", "needs-list",
        "wrong-type", "mixed-elements", "inconsistent-results", "differing-attribute", "splat-on-map", "needs-key",
    ),
    "call": ("needs-expansion", "swapped-arguments", "missing-argument", "argument-count"),
    "value": ("refused-value", "missing-file", "failed-condition", "duplicate-value"),
    "unusable": ("sensitive", "unknown-attribute", "deferred-read"),
    "setting": ("composed", "same-name"),
}  # fmt: skip
"""Every kind of mistake, by the entry in kb/trace/ that explains it. docs/tracing.md says what each means."""


class Trace(NamedTuple):
    mistake: str
    source: Source
    """The value at fault, with its hops to where it failed."""
    failure: Failure | None = None
    """None where it was a provider or a service that refused the value."""
    others: tuple[Source, ...] = ()
    """Further values that take part, such as the first of two equal keys."""
    place: Place | None = None
    """Where the mistake is, if that is not where `source` was written."""
    name: str = ""
    """The key, attribute or argument that the mistake is about."""
    meant: str = ""
    """What was probably meant instead."""
    choices: tuple[str, ...] = ()
    """The keys or attributes that there are."""
    keys: tuple[Source, ...] = ()
    """Those of `choices` that are values, with their origins."""
    key: Source | None = None
    """What gave `name`, if that is not written at the failing place."""
    certain: bool = True
    """False where the mistake is the best of several readings."""
    alternatives: tuple[Place, ...] = ()
    """Its origin under other files of values, which fit the log as well."""
    is_odd_one_out: bool = False
    """For a misspelt key: the same code reads other objects, and only this one fails."""

    def among(self, others: "Sequence[Trace]") -> "Trace":
        """With the origins of other traces that are as good."""
        places = {each.origin: None for each in others if each.origin and each.origin != self.origin}
        return self._replace(certain=False, alternatives=tuple(places)[:3]) if places else self

    @property
    def family(self) -> str:
        return next(family for family, mistakes in FAMILIES.items() if self.mistake in mistakes)

    @property
    def origin(self) -> Place | None:
        return self.place or self.source.place
