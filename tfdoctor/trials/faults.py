"""The problems of a check, in a form that can be compared before and after an edit."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from tfdoctor.model import Finding, Location, Problem
from tfdoctor.semantics.tracing.trace import Trace

T = TypeVar("T")


class PlacedProblem(NamedTuple):
    """A problem with its places in the text before any edit."""

    problem: Problem
    place: Location
    origin: Location | None
    """Where the value that fails was written."""

    @property
    def trace(self) -> Trace | None:
        return self.problem.fact(Trace)

    def is_same(self, other: "PlacedProblem") -> bool:
        """One variable fails in the same words for each object that lacks an attribute, so the origin counts too."""
        own, theirs = self.problem, other.problem
        if (own.summary, own.detail) != (theirs.summary, theirs.detail) or not touch(self.place, other.place):
            return False
        return not (self.origin and other.origin) or touch(self.origin, other.origin)


def faults(
    problems: Iterable[Problem], moved: Callable[[Location], Location] = lambda place: place
) -> list[PlacedProblem]:
    """`moved` gives the place that a location had before the edits."""
    found = []
    for problem in problems:
        trace = problem.fact(Trace)
        written = trace.origin.brief_location if trace and trace.origin else None
        found.append(PlacedProblem(problem, moved(problem.location or Location("", 1)), written and moved(written)))
    return found


def reported_by(finding: Finding, nearby: Iterable[PlacedProblem]) -> list[PlacedProblem]:
    """Of the faults on a finding's lines, those that it may stand for. None, if a check cannot reproduce it."""
    lines = {(each.path, each.line) for each in places_of(finding)}

    def has_its_origin(fault: PlacedProblem) -> bool:
        return fault.origin is not None and (fault.origin.path, fault.origin.line) in lines

    found = [
        each
        for each in nearby
        if has_its_origin(each) or (each.problem.summary == finding.summary and each.origin is None)
    ]
    found = [each for each in found if each.problem.summary == finding.summary] or found
    found = [each for each in found if each.place == finding.location] or found
    return [each for each in found if each.problem.detail.split() == finding.detail.split()] or found


def places_of(finding: Finding) -> list[Location]:
    return [*filter(None, [finding.location]), *(each.location for each in finding.related)]


def touch(one: Location, other: Location) -> bool:
    """Whether they overlap, or one ends where the other starts."""
    return one.path == other.path and _start(one) <= _end(other) and _start(other) <= _end(one)


def holds(outer: Location, inner: Location) -> bool:
    return outer.path == inner.path and _start(outer) <= _start(inner) and _end(inner) <= _end(outer)


def _start(place: Location) -> tuple[int, int]:
    return place.line, place.column or 1


def _end(place: Location) -> tuple[int, int]:
    return place.last_line, place.end_column or place.column or 1


class ByLine(Generic[T]):
    """Finds things by the lines that they are on, so that many fixes need not each be compared with each fault."""

    def __init__(self, placed: Iterable[tuple[Location, T]] = ()) -> None:
        self._on_line: dict[tuple[Path | None, int], list[T]] = {}
        for place, each in placed:
            self.add(place, each)

    def add(self, place: Location, thing: T) -> None:
        for line in _lines(place):
            self._on_line.setdefault(line, []).append(thing)

    def at(self, *places: Location | None) -> list[T]:
        """Those on any line of the places, each once."""
        lines = (line for place in places if place for line in _lines(place))
        return list({id(each): each for line in lines for each in self._on_line.get(line, ())}.values())


def _lines(place: Location) -> Iterator[tuple[Path | None, int]]:
    return ((place.path, line) for line in range(place.line, place.last_line + 1))
