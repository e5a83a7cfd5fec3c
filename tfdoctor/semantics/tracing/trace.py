"""What tracing finds."""

from typing import Literal, NamedTuple

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.value import Place
from tfdoctor.semantics.tracing.sources import Source

Mistake = Literal[
    "null-written",
    "null-default",
    "omitted-attribute",
    "dropped-attribute",
    "misspelt-key",
    "misspelt-read",
    "missing-key",
    "unknown-key",
    "keyed-otherwise",
    "filtered-key",
    "replaced-whole",
    "fallback",
    "switched-off",
    "empty",
    "filtered-empty",
    "too-short",
    "missing-required",
    "not-a-number",
    "not-a-bool",
    "whole-object",
    "nested-list",
    "needs-encoding",
    "needs-list",
    "needs-expansion",
    "swapped-arguments",
    "missing-argument",
    "argument-count",
    "wrong-type",
    "mixed-elements",
    "inconsistent-results",
    "duplicate-key",
    "refused-value",
    "missing-file",
    "failed-condition",
    "sensitive",
    "unknown-attribute",
    "deferred-read",
    "composed",
    "same-name",
]
"""docs/entries.md says what each means, under the field `trace.mistake`."""


class Trace(NamedTuple):
    mistake: Mistake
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
    certain: bool = True
    """False where the mistake is the best of several readings."""

    @property
    def origin(self) -> Place | None:
        return self.place or self.source.place
