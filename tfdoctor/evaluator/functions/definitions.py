"""How a function is defined: a Python function under one of two decorators, in any module of this package."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from tfdoctor.evaluator.failure import FailureKind
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.types import Kind, Type
from tfdoctor.evaluator.values.value import Origin, Value, boolean, null, number, object_value, string, tuple_value
from tfdoctor.hcl import Call

F = TypeVar("F", bound=Callable[..., Any])

Marking = Literal["all", "outer", "own"]
"""Which marks the result takes: any in the arguments, those on the arguments themselves, or what it sees to itself."""


class CallError(Exception):
    """Terraform is certain to refuse the call. The text says why. Of the arguments it may quote only a number."""

    def __init__(self, text: str, culprit: int | Value = 0, kind: FailureKind = "bad-value", key: Value | None = None):
        super().__init__(text)
        self.culprit = culprit
        """The value at fault, or the index of the argument that is."""
        self.kind = kind
        self.key = key
        """The key or index that `culprit` lacks."""


class CannotTellError(Exception):
    """The result depends on something unknown, on the engine's release, or on a case that we do not compute."""


class Invocation(NamedTuple):
    """One call of a function."""

    frame: Frame
    node: Call
    origin: Origin
    """For a result that all the arguments decide."""

    def decided_by(self, *inputs: Value) -> Origin:
        return Origin("computed", self.node, inputs)


class Implementation(NamedTuple):
    compute: Callable[..., Value]
    marking: Marking


DEFINITIONS: dict[str, Implementation] = {}


def function(*names: str, marking: Marking = "all") -> Callable[[F], F]:
    """For `compute(call, *values)`. The values have their parameters' types, and may be unknown."""

    def register(compute: F) -> F:
        DEFINITIONS.update(dict.fromkeys(names, Implementation(compute, marking)))
        return compute

    return register


def plain(name: str) -> Callable[[F], F]:
    """For a function from Python strings and numbers to such, or to a list of strings. It runs on known values only."""

    def register(compute: F) -> F:
        def wrapped(call: Invocation, *arguments: Value) -> Value:
            result = compute(*(known(each).data for each in arguments))
            return (
                list_value(types.STRING, result, call.origin) if isinstance(result, list) else of(result, call.origin)
            )

        DEFINITIONS[name] = Implementation(wrapped, "all")
        return compute

    return register


def of(data: Any, origin: Origin) -> Value:
    """A Python value as Terraform's. Lists become tuples, and dicts objects."""
    if isinstance(data, Value):
        return data
    if isinstance(data, list):
        return tuple_value([of(each, origin) for each in data], origin)
    if isinstance(data, dict):
        return object_value({name: of(each, origin) for name, each in data.items()}, origin)
    if data is None or isinstance(data, bool):
        return null(origin) if data is None else boolean(data, origin)
    return string(data, origin) if isinstance(data, str) else number(data, origin)


def list_value(element: Type, elements: list[Any], origin: Origin) -> Value:
    return Value(types.list_of(element), [of(each, origin) for each in elements], origin)


def known(value: Value) -> Value:
    """It, if it is known and we can list what it holds."""
    if not value.known or (value.type.kind == "record" and not value.is_null):
        raise CannotTellError
    return value


def whole(value: Value) -> Value:
    if not value.whole:
        raise CannotTellError
    return value


def expect(value: Value, kinds: tuple[Kind, ...], complaint: str) -> Value:
    """It, if it is known. Its type alone may show that it is none of the kinds."""
    kind = "object" if value.type.kind == "record" else value.type.kind
    if kind not in (*kinds, "unseen", "any"):
        raise CallError(complaint, value, "wrong-type")
    return known(value)


def integer(amount: Any, position: int) -> int:
    if amount.denominator != 1:
        raise CallError("value must be a whole number", position)
    if abs(amount) >= numbers.LARGEST:
        raise CannotTellError
    return int(amount)
