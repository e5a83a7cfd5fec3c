"""Follows a value back to what it was made from."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tfdoctor.evaluator.values.value import DataPlace, Hop, Place, Value, as_doubtful
from tfdoctor.hcl import Node

_MOST_VALUES = 2000
"""A search looks at no more than these."""


class Source(NamedTuple):
    """A value that went into another one, and all the hops from it to that one."""

    value: Value
    hops: tuple[Hop, ...]

    @classmethod
    def of(cls, value: Value) -> "Source":
        return cls(value, tuple(value.hops))

    @property
    def place(self) -> Place | None:
        return self.value.origin.place

    def inner(self, value: Value) -> "Source":
        """One of the values that this one holds, or was made from. What a secret was made from is no less secret."""
        own = value.hops
        seen = {id(hop) for hop in own}
        value = value if value.marks else value.marked(as_doubtful(self.value.marks))
        return Source(value, (*own, *(hop for hop in self.hops if id(hop) not in seen)))

    @property
    def inputs(self) -> list["Source"]:
        """What it was made from. A literal that is one result of a conditional counts as made by the condition."""
        if self.chosen_by and self.chosen_by.condition:
            return [self.inner(self.chosen_by.condition)]
        return [self.inner(each) for each in self.value.origin.inputs]

    @property
    def chosen_by(self) -> Hop | None:
        """For a literal such as the 0 of `var.enabled ? 1 : 0`, the hop that holds the condition."""
        first = self.value.hops[:1]
        is_literal = self.value.origin.kind == "written" and not self.value.depth
        return first[0] if is_literal and first and first[0].kind == "branch" else None

    @property
    def elements(self) -> list["Source"]:
        has_elements = isinstance(self.value.data, list | dict)
        return [self.inner(each) for each in self.value.elements()] if has_elements else []

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether it was written in a data file, or passed on under some name."""
        return isinstance(self.place, DataPlace) or any(hop.name for hop in self.hops)

    def lies_in(self, node: Node) -> bool:
        return isinstance(self.place, Node) and (self.place is node or node in self.place.ancestors())


def search(start: Source, deeper: Callable[[Source], list[Source]]) -> Iterator[Source]:
    """`start`, and then what `deeper` leads to, depth first and each value once."""
    pending, seen = [start], set[tuple[int, int]]()
    while pending and len(seen) < _MOST_VALUES:
        source = pending.pop()
        identity = id(source.value.origin), id(source.value.data)
        if identity not in seen:
            seen.add(identity)
            yield source
            pending += deeper(source)[_MOST_VALUES::-1]


def descend(start: Source, is_on_the_way: Callable[[Value], bool]) -> Source:
    """Go to the first input or element that passes the test, for as long as there is one."""
    source = start
    for _ in range(_MOST_VALUES):
        candidates = [*source.elements, *(source.inner(each) for each in source.value.origin.inputs)]
        following = next((each for each in candidates if is_on_the_way(each.value)), None)
        if following is None:
            break
        source = following
    return source


def parts(whole: Source, *, with_conditions: bool = True) -> list[Source]:
    """The written values that it was composed of, those most likely to be the user's own choice first.

    `with_conditions`, a literal that a conditional chose gives way to the parts of the condition.
    """

    def deeper(source: Source) -> list[Source]:
        if source.chosen_by and not with_conditions:
            return []
        return source.inputs if source.value.origin.kind in ("computed", "written") else []

    found = (each for each in search(whole, deeper) if each.place and each.value.known and not deeper(each))
    return likeliest_first(found)


def likeliest_first(sources: Iterable[Source]) -> list[Source]:
    """Of two that are alike, a single value comes before a whole collection."""
    return sorted(sources, key=lambda each: (-_freedom(each), bool(each.value.depth)))


def _freedom(source: Source) -> int:
    """A value that differs by environment or by call is more often wrong than a constant in the code that uses it."""
    kinds = [hop.kind for hop in source.value.hops]
    overrides = any(hop.replaced for hop in source.value.hops)
    if isinstance(source.place, DataPlace) or source.value.origin.kind in ("omitted", "fallback"):
        return 4 + overrides
    first = next((kind for kind in kinds if kind not in ("branch", "merge", "element")), "")
    if "values-file" in kinds or "input" in kinds:
        return 4 + overrides
    return {"argument": 3, "local": 2, "output": 2, "default": 1}.get(first, 0) + overrides
