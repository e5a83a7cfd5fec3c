"""Functions of numbers."""

import math
import re

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    expect,
    function,
    integer,
    known,
    list_value,
    plain,
    whole,
)
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.value import Number, Value, number

_LONGEST_RANGE = 1024

plain("abs")(abs)
plain("ceil")(math.ceil)
plain("floor")(math.floor)


@function("min", "max")
def _extreme(call: Invocation, *values: Value) -> Value:
    if not values:
        raise CallError("must pass at least one number", kind="argument-count")
    choose = min if call.node.name.endswith("min") else max
    return choose(map(known, values), key=lambda each: each.data)


@plain("pow")
def _pow(base: Number, power: Number) -> Number:
    # Terraform works this out in 53 bits.
    if base.denominator != 1 or power.denominator != 1 or not 0 <= power <= 53 or abs(int(base)) ** int(power) > 2**53:
        raise CannotTellError
    return int(int(base) ** int(power))


@function("parseint")
def _parseint(call: Invocation, text: Value, base: Value) -> Value:
    digits = expect(text, ("string",), "first argument must be a string").data
    radix = integer(known(base).data, 1)
    if not 2 <= radix <= 36 or len(digits) > 100:
        raise CannotTellError
    if not re.fullmatch(r"[+-]?[0-9A-Za-z]+", digits) or any(int(each, 36) >= radix for each in digits.lstrip("+-")):
        raise CallError(f"cannot parse it as a base {radix} integer")
    return number(int(digits, radix), call.origin)


@function("sum")
def _sum(call: Invocation, values: Value) -> Value:
    elements = whole(expect(values, types.SEQUENCES, "argument must be list, set, or tuple")).elements()
    if not elements:
        raise CallError("cannot sum an empty list", kind="out-of-range")
    total: Number = 0
    for element in elements:
        try:
            amount = known(convert(element, types.NUMBER)).data
        except MismatchError:
            raise CallError("argument must hold only numbers", element, "wrong-type") from None
        if amount is None:
            raise CallError("argument must hold only numbers", element, "null")
        total += amount
        if not (numbers.is_exact(amount) and numbers.is_exact(total)):
            raise CannotTellError
    return number(total, call.origin)


@function("range")
def _range(call: Invocation, *values: Value) -> Value:
    if not 1 <= len(values) <= 3:
        raise CallError("must have one, two, or three arguments", kind="argument-count")
    given = [known(each).data for each in values]
    if any(each.denominator != 1 for each in given) or given[2:] == [0]:
        raise CannotTellError
    start, end, *rest = map(int, [0, *given] if len(given) == 1 else given)
    step = rest[0] if rest else -1 if end < start else 1
    if (end - start) * step < 0:
        raise CallError("the step leads away from the end", 1)
    if abs(end - start) > _LONGEST_RANGE * abs(step):
        raise CallError(f"more than {_LONGEST_RANGE} values were generated", min(len(values) - 1, 1))
    return list_value(types.NUMBER, list(range(start, end, step)), call.origin)
