"""Whether two values are equal, and the order of a set."""

from collections.abc import Hashable, Iterable
from typing import Any

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Origin, Value, marks_of, unknown

_ESCAPES = {character: f"\\{letter}" for character, letter in zip('\a\b\f\n\r\t\v"\\', 'abfnrtv"\\', strict=True)}


def equal(first: Value, second: Value) -> bool | None:
    """As `==`, for which values of different types differ: `[]` is not an empty list. None if it cannot be told."""
    if not first.known or not second.known:
        return None
    if first.is_null or second.is_null:
        return first.is_null and second.is_null
    if not first.whole or not second.whole:
        return None
    if identity(first) != identity(second):
        return False
    if first.type.holds("unseen", "record") or second.type.holds("unseen", "record"):
        return None
    return first.type == second.type


def identity(value: Value) -> Hashable:
    """Equal for wholly known values of one type that are equal."""
    data = value.data
    if isinstance(data, dict):
        return frozenset((str(name), identity(each)) for name, each in data.items())
    return tuple(map(identity, data)) if isinstance(data, list) else (isinstance(data, bool), data)


def set_value(element: Type, elements: Iterable[Value], origin: Origin) -> Value:
    """Unknown if any element is, since that one may equal another. The marks of the elements move to the set."""
    given = list(elements)
    if not all(each.whole for each in given):
        return unknown(types.set_of(element), origin.place, *given).marked(marks_of(given))
    distinct: dict[Hashable, Value] = {}
    for each in given:
        distinct.setdefault(identity(each), each)
    return Value(types.set_of(element), sorted(distinct.values(), key=_order), origin, marks_of(given))


def _order(value: Value) -> tuple[bool, Any]:
    """Primitives stand in their natural order, anything else in that of its spelling, and null last."""
    if value.is_null:
        return True, 0
    return False, value.data if value.type.kind in types.PRIMITIVES else _spelling(value)


def _spelling(value: Value) -> str:
    data, kind = value.data, value.type.kind
    if data is None:
        return "~"
    if kind == "map":
        return "{" + "".join(f"{_quoted(key)}:{_spelling(data[key])};" for key in sorted(data)) + "}"
    if kind not in types.PRIMITIVES:
        inner = "".join(f"{_spelling(each)};" for each in value.elements())
        return f"[{inner}]" if kind in ("list", "set") else f"<{inner}>"
    if kind == "number":
        return f"{float(data):.10g}"
    return _quoted(data) if kind == "string" else "T" if data else "F"


def _quoted(text: str) -> str:
    """As Go's `%q` writes it."""
    return '"' + "".join(_ESCAPES.get(each) or (each if each.isprintable() else _escaped(each)) for each in text) + '"'


def _escaped(character: str) -> str:
    code = ord(character)
    return f"\\x{code:02x}" if code < 0x80 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
