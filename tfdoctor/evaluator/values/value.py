"""A value, which knows where it was written and by which hops it came."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.hcl import Node, ObjectItem
from tfdoctor.model import Location

MAX_SIZE = 200_000
"""Elements at any depth, with 50 characters counting as one. A value without elements counts the parts of its type."""
MAX_DEPTH = 60

Number = int | Fraction
_CONTAINERS = (list, dict)


class TooLargeError(Exception):
    """A value is past `MAX_SIZE` or `MAX_DEPTH`."""


class DataPlace(NamedTuple):
    """A place in a YAML or CSV file, or such a file as a whole."""

    location: Location
    path: tuple[str | int, ...] = ()
    """The keys and indexes that lead there."""

    @property
    def brief_location(self) -> Location:
        return self.location


Place = Node | DataPlace


class Origin(NamedTuple):
    """How a value came to be.

    written    A literal, in HCL or a data file.
    file       The whole text of a file.
    computed   An operator, template, loop or function made it from `inputs`, which are those that decided it.
    filtered   A `for` whose `if` let nothing through. `inputs` are the collection and the false conditions.
    omitted    The object `inputs[0]` has no attribute `name`, so `optional()` filled it in. The other inputs are its
               keys that the type lacks, which were dropped.
    fallback   `lookup` or `try` took its default, since the map `inputs[0]` has no key `inputs[1]`.
    attribute  A resource has it only after apply. `name` is its address.
    deferred   A data source is read only during apply, because of the `depends_on` at `place`, or of `inputs`.
    hidden     Something that the source does not show. `name` says what, where that is known.
               Two unknown values of one name are equal.
    """

    kind: Literal["written", "file", "computed", "filtered", "omitted", "fallback", "attribute", "deferred", "hidden"]
    place: Place | None = None
    inputs: "tuple[Value, ...]" = ()
    name: str = ""


class Hop(NamedTuple):
    """A name under which a value was passed on, and the assignment that gave it that name."""

    kind: Literal[
        "local", "argument", "default", "values-file", "input", "output", "attribute", "mock",
        "variable", "merge", "branch", "element",
    ]  # fmt: skip
    name: str
    """Such as `local.rules`, `var.rules` or `module.network.ids`."""
    node: Node
    replaced: "Value | None" = None
    """The value that this one won over: from an earlier file, an included file, or an earlier argument of `merge`."""
    condition: "Value | None" = None
    """For a `branch` of a conditional, what chose it."""
    winner: Origin | None = None
    """That of the value which won over `replaced`. `Value.through` fills it in."""


class _Route(NamedTuple):
    """Two stretches of hops, joined without copying either."""

    first: "Hop | _Route"
    second: "Hop | _Route"


class Mark(NamedTuple):
    kind: Literal["sensitive", "ephemeral", "doubtful"]
    """What is `doubtful` may be sensitive. It is never shown, and causes no failure."""
    name: str
    """What has the mark in the first place, such as `var.password`."""
    node: Node


class Unknown(NamedTuple):
    until_apply: bool
    """Terraform does not know it either while it plans. Otherwise it is only hidden from us."""


HIDDEN, UNTIL_APPLY = Unknown(False), Unknown(True)


class LazyObject(Protocol):
    """A resource or module instance, whose attributes are worked out as they are read."""

    address: str

    def attribute(self, name: str) -> "Value | None":
        """None only if it is certain to lack it."""


class Key(str):
    """A key of a map or object. It stays with its entry through conversions and merges, so its origin does too."""

    __slots__ = ("value",)
    value: "Value"

    @classmethod
    def of(cls, value: "Value") -> "Key":
        key = cls(value.data)
        key.value = value
        return key


class Value:
    """Never changed once made.

    `data` is None for null, an `Unknown`, a `LazyObject`, a str, `Number` or bool, a list of values for a tuple, list
    or set, or a dict of them for an object or map. A set is either wholly known or unknown.
    """

    __slots__ = ("_route", "data", "depth", "inner_marks", "known", "marks", "origin", "size", "type", "whole")

    def __init__(self, type_: Type, data: Any, origin: Origin, marks: tuple[Mark, ...] = ()) -> None:
        self.type = type_
        self.data = data
        self.origin = origin
        self.marks = marks
        self._route: Hop | _Route | None = None
        self.inner_marks: tuple[Mark, ...] = ()
        """Those of its elements, at any depth."""
        self.size, self.depth = 1, 0
        self.known = (form := type(data)) is not Unknown
        """Its elements may still be unknown: see `whole`."""
        self.whole = self.known and (data is None or type_.kind != "record")
        """It is known, and so is everything in it."""
        if (form is list or form is dict) and data:
            for element in data.values() if form is dict else data:
                self.size += element.size
                self.whole &= element.whole
                if element.depth >= self.depth:
                    self.depth = element.depth + 1
                if element.marks or element.inner_marks:
                    self.inner_marks = joined_marks(self.inner_marks, element.all_marks)
        elif self.known and isinstance(data, str):
            self.size += len(data) // 50
        elif type_.members:
            self.size = type_.size
        if self.size > MAX_SIZE or self.depth > MAX_DEPTH:
            raise TooLargeError

    def __repr__(self) -> str:
        return f"<{self.type} {self.data!r}>"

    @property
    def is_null(self) -> bool:
        return self.data is None

    @property
    def waits_for_apply(self) -> bool:
        """Whether it, or something in it, is unknown until apply."""
        if not self.whole and isinstance(self.data, _CONTAINERS):
            return any(each.waits_for_apply for each in (self.data.values() if type(self.data) is dict else self.data))
        return self.data is UNTIL_APPLY

    @property
    def all_marks(self) -> tuple[Mark, ...]:
        return joined_marks(self.marks, self.inner_marks)

    @property
    def hops(self) -> list[Hop]:
        """In the order in which it took them, from its origin on."""
        found: dict[tuple[str, int], Hop] = {}
        pending, seen = [self._route], set()
        while pending:
            part = pending.pop()
            if isinstance(part, Hop):
                found.setdefault((part.name, id(part.node)), part)
            elif part and id(part) not in seen:
                seen.add(id(part))
                pending += (part.second, part.first)
        return list(found.values())

    def _copy(self) -> "Value":
        copy = Value.__new__(Value)
        copy.type, copy.data = self.type, self.data
        copy.origin, copy._route = self.origin, self._route
        copy.marks, copy.inner_marks = self.marks, self.inner_marks
        copy.known, copy.whole = self.known, self.whole
        copy.size, copy.depth = self.size, self.depth
        return copy

    def through(self, hop: Hop) -> "Value":
        if hop.replaced:
            hop = hop._replace(winner=self.origin)
        copy = self._copy()
        copy._route = _Route(self._route, hop) if self._route else hop
        return copy

    def marked(self, marks: tuple[Mark, ...]) -> "Value":
        """With these marks too."""
        if not marks:
            return self
        copy = self._copy()
        copy.marks = joined_marks(self.marks, marks)
        return copy

    def unmarked(self, kind: str) -> "Value":
        copy = self._copy()
        copy.marks = tuple(mark for mark in self.marks if mark.kind != kind)
        return copy

    def doubted(self) -> "Value":
        """With its own marks turned into `doubtful` ones."""
        if not self.marks:
            return self
        copy = self._copy()
        copy.marks = as_doubtful(self.marks)
        return copy

    def recast(self, type_: Type, data: Any) -> "Value":
        """The same value in another form, as after a conversion: its origin, hops and marks stay."""
        value = Value(type_, data, self.origin, self.marks)
        value._route = self._route
        return value

    def with_origin(self, origin: Origin) -> "Value":
        copy = self._copy()
        copy.origin, copy._route = origin, None
        return copy

    def take(self, element: "Value") -> "Value":
        """One of its elements, taken out: it has made this value's hops too, and carries its marks."""
        if self._route:
            route, element = element._route, element._copy()
            element._route = _Route(route, self._route) if route else self._route
        return element.marked(self.marks)

    def elements(self) -> list["Value"]:
        """Of a known collection, tuple or object, in Terraform's order."""
        data = self.data
        return [self.take(each) for each in ([data[key] for key in sorted(data)] if isinstance(data, dict) else data)]

    def entries(self) -> Iterator[tuple["Value", "Value"]]:
        """Each key or index with its element, as `for` sees them."""
        if isinstance(self.data, dict):
            return ((self.key(name), self.take(self.data[name])) for name in sorted(self.data))
        if self.type.kind == "set":
            return ((each, each) for each in self.elements())
        origin = Origin("computed", None, (self,))
        return ((number(index, origin), each) for index, each in enumerate(self.elements()))

    def key(self, name: str) -> "Value":
        """One of the keys in `data`, as a value."""
        return self.take(name.value if isinstance(name, Key) else string(name, self.origin))


def is_name(key: Value) -> bool:
    """Whether a key is written as one. Any other was a value before, and may be a secret."""
    place = key.origin.place
    if isinstance(place, DataPlace):
        return place.path[-1:] == (key.data,)
    item = place.parent if place and key.origin.kind == "written" else None
    return isinstance(item, ObjectItem) and item.key is place


def joined_marks(first: tuple[Mark, ...], second: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """The first mark of each kind, which is enough to name a source."""
    if not first or not second:
        return first or second
    return first + tuple(mark for mark in second if all(mark.kind != each.kind for each in first))


def as_doubtful(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """For what is as secret as a value with these marks, though Terraform does not mark it."""
    return tuple(mark._replace(kind="doubtful") for mark in marks[:1])


def marks_of(values: Iterable[Value]) -> tuple[Mark, ...]:
    """Those of the values, at any depth."""
    marks: tuple[Mark, ...] = ()
    for value in values:
        if value.marks or value.inner_marks:
            marks = joined_marks(marks, value.all_marks)
    return marks


def string(text: str, origin: Origin) -> Value:
    """Normalised as Terraform does it. What is no character, such as half a surrogate pair, becomes U+FFFD."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text))
    return Value(types.STRING, text, origin)


def number(amount: Number, origin: Origin) -> Value:
    return Value(types.NUMBER, int(amount) if amount.denominator == 1 else amount, origin)


def boolean(truth: bool, origin: Origin) -> Value:
    return Value(types.BOOL, truth, origin)


def null(origin: Origin, type_: Type = types.ANY) -> Value:
    return Value(type_, None, origin)


def tuple_value(elements: list[Value], origin: Origin) -> Value:
    return Value(Type("tuple", tuple([each.type for each in elements])), elements, origin)


def object_value(attributes: Mapping[str, Value], origin: Origin) -> Value:
    return Value(types.object_of({name: each.type for name, each in attributes.items()}), dict(attributes), origin)


def hidden(type_: Type = types.UNSEEN, place: Place | None = None, name: str = "") -> Value:
    return Value(type_, HIDDEN, Origin("hidden", place, (), name))


def unknown(type_: Type, place: Place | None, *inputs: Value) -> Value:
    """The result of something that cannot be worked out from `inputs`. If one of them waits for apply, so does it."""
    for each in inputs:
        if each.waits_for_apply:
            return Value(type_, UNTIL_APPLY, Origin("computed", place, inputs))
    return Value(type_, HIDDEN, Origin("computed", place, inputs))
