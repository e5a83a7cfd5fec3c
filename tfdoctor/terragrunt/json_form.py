"""Terragrunt passes inputs, and the locals of other files, through JSON, which has fewer types than Terraform."""

from collections.abc import Callable

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import HIDDEN, Value, object_value, tuple_value

_LARGEST_EXACT = 2**53
_SMALLEST_PLAIN = 1e-6
"""Older releases hold numbers as floats: they round larger ones, and write smaller ones with an exponent."""


def through_json(value: Value) -> Value:
    """Lists and sets become tuples, maps become objects, and null loses its type. Origins and hops stay."""
    data = value.data
    if value.is_null:
        return value.recast(types.ANY, None)
    if not value.known:
        return value.recast(value.type if value.type.kind in types.PRIMITIVES else types.UNSEEN, HIDDEN)
    if value.type.kind == "number" and data and not _SMALLEST_PLAIN <= abs(data) <= _LARGEST_EXACT:
        return value.recast(types.NUMBER, HIDDEN)
    return with_elements(value, through_json)


def with_elements(value: Value, change: Callable[[Value], Value]) -> Value:
    """A collection as a tuple or object of its changed elements. Anything else stays as it is."""
    if isinstance(value.data, list):
        form = tuple_value([change(each) for each in value.data], value.origin)
    elif isinstance(value.data, dict):
        form = object_value({key: change(each) for key, each in value.data.items()}, value.origin)
    else:
        return value
    return value.recast(form.type, form.data)


def obscured(value: Value) -> Value:
    """A hidden value of any type, which keeps the origin and hops."""
    return value.recast(types.UNSEEN, HIDDEN)
