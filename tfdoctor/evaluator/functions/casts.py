"""Functions that change a value's type or marks, or choose one of their arguments."""

from tfdoctor.evaluator.functions.definitions import CallError, CannotTellError, Invocation, expect, function, known
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import Key, Mark, Value, unknown


@function("tobool", "tonumber", "tostring", "tolist", "tomap", "toset", marking="own")
def _cast(call: Invocation, value: Value) -> Value:
    kind = call.node.name.removeprefix("core::").removeprefix("to")
    try:
        return convert(value, types.parse(f"{kind}(any)" if kind in types.COLLECTIONS else kind))
    except MismatchError as error:
        raise CallError(f"cannot convert {value.type} to {kind}: {error}", error.value, "wrong-type") from None


@function("sensitive", marking="own")
def _sensitive(call: Invocation, value: Value) -> Value:
    return value.marked((Mark("sensitive", "sensitive(…)", call.node),))


@function("nonsensitive", marking="own")
def _nonsensitive(call: Invocation, value: Value) -> Value:
    """Only the value itself is revealed. If it is sensitive, its elements may be so only by that, as those of a set."""
    return _doubted(value.unmarked("sensitive")) if any(mark.kind == "sensitive" for mark in value.marks) else value


def _doubted(value: Value) -> Value:
    """With every `sensitive` mark, at any depth, turned into a `doubtful` one."""
    if isinstance(value.data, dict):
        value = value.recast(value.type, {Key.of(_doubted(key)): _doubted(each) for key, each in value.entries()})
    elif isinstance(value.data, list):
        value = value.recast(value.type, list(map(_doubted, value.data)))
    doubtful = tuple(mark._replace(kind="doubtful") for mark in value.marks if mark.kind == "sensitive")
    return value.unmarked("sensitive").marked(doubtful)


@function("issensitive", "ephemeralasnull", marking="own")
def _about_marks(call: Invocation, value: Value) -> Value:
    raise CannotTellError  # A provider or a remote module may have put a mark where we see none.


@function("coalesce")
def _coalesce(call: Invocation, *values: Value) -> Value:
    if not values:
        raise CallError("at least one argument is required", kind="argument-count")
    common = unify([each.type for each in values])
    if common is None:
        raise CallError("all arguments must have the same type", len(values) - 1, "wrong-type")
    call.frame.doubts += common.holds("unseen")
    for value in values:
        try:
            converted = convert(value, common)
        except MismatchError:
            raise CannotTellError from None
        if not converted.known:
            return unknown(converted.type, call.node, converted)
        if not converted.is_null and (converted.data != "" or common.kind == "unseen"):
            return converted if converted.data != "" else unknown(common, call.node, converted)
    raise CallError("no non-null, non-empty-string arguments", 0, "null")


@function("coalescelist")
def _coalescelist(call: Invocation, *values: Value) -> Value:
    if not values:
        raise CallError("at least one argument is required", kind="argument-count")
    for value in values:
        if expect(value, ("list", "tuple"), "arguments must be lists or tuples").type.kind in ("any", "unseen"):
            raise CannotTellError
    for value in values:
        if known(value).data:
            return value
    raise CallError("no non-null arguments", 0, "out-of-range")
