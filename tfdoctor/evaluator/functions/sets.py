"""Functions of sets."""

import itertools
import math

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    expect,
    function,
    list_value,
    whole,
)
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.comparison import identity, set_value
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import MAX_SIZE, TooLargeError, Value, tuple_value


def _as_type(value: Value, element: Type | None) -> list[Value]:
    if element is None or element.holds("unseen"):
        raise CannotTellError
    try:
        return [convert(each, element) for each in value.elements()]
    except MismatchError:
        raise CannotTellError from None


@function("setunion", "setintersection", "setsubtract")
def _combine(call: Invocation, *given: Value) -> Value:
    element = unify([each.type.element for each in map(whole, given) if each.data or each.type.element != types.ANY])
    first, *others = [_as_type(each, element) for each in given]
    members = [set(map(identity, other)) for other in others]
    if call.node.name.endswith("setunion"):
        result = [*first, *itertools.chain(*others)]
    elif call.node.name.endswith("setsubtract"):
        result = [each for each in first if identity(each) not in members[0]]
    else:
        result = [each for each in first if all(identity(each) in other for other in members)]
    return set_value(element or types.ANY, result, call.origin)


@function("setproduct", marking="outer")
def _setproduct(call: Invocation, *given: Value) -> Value:
    if len(given) < 2:
        raise CallError("at least two arguments are required", kind="argument-count")
    factors = [expect(each, types.SEQUENCES, "a set or a list is required") for each in given]
    if math.prod(len(each.data) for each in factors) * max(each.size for each in factors) > MAX_SIZE * 10:
        raise TooLargeError
    members = [unify(each.type.members) for each in factors]
    rows = [tuple_value(list(row), call.origin) for row in itertools.product(*map(_as_type, factors, members))]
    row_type = types.tuple_of(member or types.ANY for member in members)
    if any(each.type.kind == "set" for each in factors):
        return set_value(row_type, rows, call.origin)
    return list_value(row_type, rows, call.origin)
