"""Terraform's types, and two of our own for what the source does not show."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, Protocol

Kind = Literal["string", "number", "bool", "list", "set", "map", "tuple", "object", "any", "record", "unseen"]
"""`any` is a constraint that takes everything, and the type of a bare `null`.

A `record` is an object whose attributes we do not list, such as a resource. `unseen` may be any type at all, so it
proves nothing.
"""

PRIMITIVES: tuple[Kind, ...] = ("string", "number", "bool")
COLLECTIONS: tuple[Kind, ...] = ("list", "set", "map")
SEQUENCES: tuple[Kind, ...] = ("list", "set", "tuple")
MAPPINGS: tuple[Kind, ...] = ("map", "object")


class Layout(Protocol):
    """What is known of a record's attributes."""

    def attribute_type(self, name: str) -> "Type | None":
        """None only if the record is certain to lack it."""


class Type(NamedTuple):
    kind: Kind
    members: "tuple[Type, ...]" = ()
    """A collection's one element type, a tuple's types, or an object's in the order of `names`."""
    names: tuple[str, ...] = ()
    """An object's attributes, sorted."""
    optional: Mapping[str, Any] = {}
    """In a constraint, each `optional()` attribute with its default value, or None."""
    layout: Layout | None = None

    @property
    def element(self) -> "Type":
        return self.members[0]

    @property
    def attributes(self) -> "dict[str, Type]":
        return dict(zip(self.names, self.members, strict=True))

    @property
    def size(self) -> int:
        """How many types it is made of, itself among them."""
        parts = [self]
        for each in parts:
            parts += each.members
        return len(parts)

    def holds(self, *kinds: Kind) -> bool:
        """Whether it, or a type anywhere inside it, is of one of the kinds."""
        pending = [self]
        for each in pending:
            if each.kind in kinds:
                return True
            pending += each.members
        return False

    def of_values(self, *, unknown: bool) -> "Type":
        """The type that a null, or an unknown value, has under this constraint."""
        if not self.members:
            return UNSEEN if unknown and self.kind == "any" else self
        return Type(self.kind, tuple(member.of_values(unknown=unknown) for member in self.members), self.names)

    def __str__(self) -> str:
        """As Terraform's messages name it: `list of string`, `object`."""
        if self.kind in COLLECTIONS:
            return self.kind if self.element.kind in ("any", "unseen") else f"{self.kind} of {self.element}"
        return {"record": "object", "any": "dynamic", "unseen": "dynamic"}.get(self.kind, self.kind)


STRING, NUMBER, BOOL = Type("string"), Type("number"), Type("bool")
ANY, UNSEEN, RECORD = Type("any"), Type("unseen"), Type("record")


def list_of(element: Type) -> Type:
    return Type("list", (element,))


def set_of(element: Type) -> Type:
    return Type("set", (element,))


def map_of(element: Type) -> Type:
    return Type("map", (element,))


def tuple_of(members: Iterable[Type]) -> Type:
    return Type("tuple", tuple(members))


def object_of(attributes: Mapping[str, Type]) -> Type:
    names = tuple(sorted(attributes))
    return Type("object", tuple([attributes[name] for name in names]), names)


@cache
def parse(text: str) -> Type:
    """A type as schemas and function signatures write it: `map(list(string))`, with `object` for any object."""
    outer, _, inner = text.partition("(")
    if outer in COLLECTIONS and inner:
        return {"list": list_of, "set": set_of, "map": map_of}[outer](parse(inner.removesuffix(")")))
    return {"string": STRING, "number": NUMBER, "bool": BOOL, "any": ANY, "object": RECORD}.get(text, UNSEEN)
