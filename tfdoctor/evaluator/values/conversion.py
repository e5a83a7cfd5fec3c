"""Terraform's conversion of a value to a type. It fails only where Terraform is certain to."""

from typing import Literal

from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.comparison import set_value
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import HIDDEN, Key, Origin, Value, is_name, null, object_value, tuple_value
from tfdoctor.hcl import Block

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
_SOURCES: dict[str, tuple[str, ...]] = {
    "string": types.PRIMITIVES,
    "number": ("number", "string"),
    "bool": ("bool", "string"),
    "list": types.SEQUENCES,
    "set": types.SEQUENCES,
    "tuple": ("tuple",),
    **dict.fromkeys(("map", "object", "record"), ("map", "object", "record")),
}
"""By kind, the kinds that can become it."""


class MismatchError(Exception):
    """`value`, which is the converted value or lies at `path` inside it, cannot be of the type `wanted`.

    type     It is of another kind, such as a list for a string.
    text     It is a string that does not spell a number or a bool.
    missing  It is an object without the required attribute `name`.
    mixed    Its elements have no type in common.
    """

    def __init__(
        self, reason: Literal["type", "text", "missing", "mixed"], value: Value, wanted: Type, name: str = ""
    ) -> None:
        self.reason, self.value, self.wanted, self.name = reason, value, wanted, name
        self.path: tuple[str | int, ...] = ()

    @property
    def needs_an_instance(self) -> bool:
        """Whether `value` is the instances of a block, which cannot be listed and would convert if there were none."""
        given, origin = self.value.type, self.value.origin
        are_instances = not self.value.known and origin.kind == "computed" and isinstance(origin.place, Block)
        return are_instances and self.wanted.kind in types.COLLECTIONS and given.kind in _SOURCES[self.wanted.kind]

    def __str__(self) -> str:
        steps = (f"{_worded(step)}: " for step in self.path)
        if self.reason == "missing":
            fault = f'attribute "{self.name}" is required'
        elif self.reason == "mixed":
            fault = f"all {self.wanted.kind} elements must have the same type"
        else:
            fault = f"a {self.wanted} is required" if self.reason == "text" else f"{self.wanted} required"
        return "".join(steps) + fault


def _worded(step: str | int) -> str:
    if isinstance(step, int):
        return f"element {step}"
    return "an element" if isinstance(step, Key) and not is_name(step.value) else f'attribute "{step}"'


def convert(value: Value, wanted: Type) -> Value:
    """Raises MismatchError. `optional()` attributes are filled in, and attributes that `wanted` lacks are dropped."""
    kind = wanted.kind
    if value.type is wanted or kind == "any" or value.type == wanted:
        return value
    if kind == "unseen":
        # Whatever the type turns out to be, a string stays what it is, and null stays null.
        if value.type.kind == "string":
            return value
        return value.recast(wanted, HIDDEN if value.known and not value.is_null else value.data)
    if not value.known or value.is_null:
        if not _is_possible(value.type, wanted):
            raise MismatchError("type", value, wanted)
        return value.recast(wanted.of_values(unknown=not value.known or value.type.kind != "any"), value.data)
    if value.type.kind not in _SOURCES[kind] or (value.data in ([], {}) and not _is_possible(value.type, wanted, True)):
        raise MismatchError("type", value, wanted)
    if kind in types.PRIMITIVES:
        return _primitive(value, wanted)
    if kind == "object":
        return _object(value, wanted)
    if "record" in (kind, value.type.kind):
        return value.recast(wanted.of_values(unknown=True), HIDDEN)
    if kind != "tuple":
        return _collection(value, wanted)
    if len(value.data) != len(wanted.members):
        raise MismatchError("type", value, wanted)
    converted = tuple_value(
        [_inner(value, at, each, wanted.members[at]) for at, each in enumerate(value.data)], value.origin
    )
    return value.recast(converted.type, converted.data)


def _is_possible(given: Type, wanted: Type, is_empty: bool = False) -> bool:
    """Whether some value of the type `given` converts. An empty object's missing attributes are left to `_object`."""
    if given.kind in ("any", "unseen") or wanted.kind in ("any", "unseen"):
        return True
    if given.kind not in _SOURCES[wanted.kind]:
        return False
    if "record" in (given.kind, wanted.kind):
        return True
    if wanted.kind in types.COLLECTIONS:
        return all(_is_possible(member, wanted.element) for member in given.members)
    if wanted.kind == "tuple":
        return len(given.members) == len(wanted.members) and all(map(_is_possible, given.members, wanted.members))
    if given.kind == "object" and not is_empty:
        present = given.attributes
        return all(
            _is_possible(present[name], member) if name in present else name in wanted.optional
            for name, member in wanted.attributes.items()
        )
    return True


def _primitive(value: Value, wanted: Type) -> Value:
    data = value.data
    result: object
    if wanted.kind == "string":
        result = str(data).lower() if isinstance(data, bool) else numbers.to_text(data)
    elif wanted.kind == "number" and numbers.may_be_number(data):
        result = numbers.parse(data)
    elif wanted.kind == "bool" and data in _TRUTHS:
        result = _TRUTHS[data]
    else:
        raise MismatchError("text", value, wanted)
    return value.recast(wanted, HIDDEN if result is None else result)


def _inner(outer: Value, step: str | int, element: Value, wanted: Type) -> Value:
    try:
        return convert(element, wanted)
    except MismatchError as error:
        error.path, error.value = (step, *error.path), outer.take(error.value)
        raise


def _collection(value: Value, wanted: Type) -> Value:
    steps = list(value.data) if wanted.kind == "map" else range(len(value.data))
    elements = [_inner(value, step, value.data[step], wanted.element) for step in steps]
    element_type = wanted.element.of_values(unknown=False)
    if elements and element_type.holds("any"):
        common = unify([each.type for each in elements])
        if common is None:
            raise MismatchError("mixed", value, wanted)
        element_type = common
        elements = [_inner(value, step, each, common) for step, each in zip(steps, elements, strict=True)]
    elif element_type.holds("any") and value.type.kind in types.COLLECTIONS:
        element_type = value.type.element if element_type.kind == "any" else wanted.element.of_values(unknown=True)
    if wanted.kind == "set":
        made = set_value(element_type, elements, value.origin)
        return value.recast(made.type, made.data).marked(made.marks) if made.known else value.take(made)
    data = dict(zip(steps, elements, strict=True)) if wanted.kind == "map" else elements
    return value.recast(Type(wanted.kind, (element_type,)), data)


def _object(value: Value, wanted: Type) -> Value:
    written = {name: name for name in value.data} if isinstance(value.data, dict) else {}
    attributes: dict[str, Value] = {}
    for name, member in wanted.attributes.items():
        given = value.data.get(name) if isinstance(value.data, dict) else value.data.attribute(name)
        default: Value | None = wanted.optional.get(name)
        if given is None and name not in wanted.optional:
            raise MismatchError("missing", value, wanted, name)
        if given is None or (given.is_null and default):
            dropped = (value.key(key) for key in written if key not in wanted.names)
            origin = Origin("omitted", value.origin.place, (value, *dropped), name)
            given = default.with_origin(origin) if default else null(origin)
        attributes[written.get(name, name)] = _inner(value, name, given, member)
    converted = object_value(attributes, value.origin)
    return value.recast(converted.type, converted.data)
