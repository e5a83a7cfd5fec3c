"""Functions of lists and tuples. Elements keep their origins."""

from collections.abc import Iterator

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    expect,
    function,
    integer,
    known,
    list_value,
    whole,
)
from tfdoctor.evaluator.functions.strings import simple
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.comparison import equal, identity
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import Value, boolean, null, number, tuple_value, unknown


def _like(original: Value, elements: list[Value], call: Invocation) -> Value:
    """A tuple if `original` is one, and otherwise a list of its type of elements."""
    if original.type.kind == "tuple":
        return tuple_value(elements, call.origin)
    return list_value(original.type.element, elements, call.origin)


@function("length", marking="outer")
def _length(call: Invocation, value: Value) -> Value:
    complaint = "argument must be a string, a collection type, or a structural type"
    data = expect(value, ("string", *types.SEQUENCES, *types.MAPPINGS), complaint).data
    return number(len(simple(data) if isinstance(data, str) else data), call.origin)


@function("contains")
def _contains(call: Invocation, collection: Value, wanted: Value) -> Value:
    elements = expect(collection, types.SEQUENCES, "argument must be list, tuple, or set").elements()
    answers = {equal(each, wanted) for each in elements}
    if wanted.is_null or (None in answers and True not in answers):
        raise CannotTellError
    return boolean(True in answers, call.decided_by(wanted, collection))


@function("index")
def _index(call: Invocation, collection: Value, wanted: Value) -> Value:
    for at, each in enumerate(expect(collection, ("list", "tuple"), "argument must be a list or tuple").elements()):
        same = equal(each, wanted)
        if same is None:
            raise CannotTellError
        if same:
            return number(at, call.origin)
    if not collection.data:
        raise CallError("cannot search an empty list", collection, "out-of-range")
    raise CallError("item not found", collection, "missing-key", known(wanted))


@function("element", marking="outer")
def _element(call: Invocation, collection: Value, position: Value) -> Value:
    if collection.type.kind == "list" and not (collection.known and position.known):
        return call.frame.doubt(collection.type.element, call.node, collection, position)
    elements = expect(collection, ("list", "tuple"), f"cannot read elements from {collection.type}").data
    at = integer(known(position).data, 1)
    if at < 0:
        raise CannotTellError  # Only recent releases count from the end.
    if not elements:
        raise CallError("cannot use element function with an empty list", collection, "out-of-range")
    return collection.take(elements[at % len(elements)])


@function("one", marking="outer")
def _one(call: Invocation, collection: Value) -> Value:
    complaint = "must be a list, set, or tuple value with either zero or one elements"
    elements = expect(collection, types.SEQUENCES, complaint).elements()
    if len(elements) > 1:
        raise CallError(complaint)
    kind = collection.type.kind
    return elements[0] if elements else null(call.origin, types.ANY if kind == "tuple" else collection.type.element)


@function("concat", marking="outer")
def _concat(call: Invocation, *sequences: Value) -> Value:
    if not sequences:
        raise CallError("at least one argument is required", kind="argument-count")
    for each in sequences:
        if each.type.kind not in ("list", "tuple", "unseen"):
            raise CallError(f"all arguments must be lists or tuples; got {each.type}", each, "wrong-type")
    common = unify([each.type for each in sequences]) if all(each.type.kind == "list" for each in sequences) else None
    if undecided := [each for each in sequences if not each.known]:
        return unknown(
            types.UNSEEN if any(each.type.holds("unseen") for each in sequences) else common or types.UNSEEN,
            call.node,
            *undecided,
        )
    elements = [element for each in sequences for element in each.elements()]
    if common is None:
        return tuple_value(elements, call.origin)
    if common.holds("unseen"):
        raise CannotTellError
    try:
        return list_value(common.element, [convert(each, common.element) for each in elements], call.origin)
    except MismatchError:
        raise CannotTellError from None


@function("flatten", marking="outer")
def _flatten(call: Invocation, nested: Value) -> Value:
    def leaves(value: Value) -> Iterator[Value]:
        for each in known(value).elements():
            if each.type.kind in (*types.SEQUENCES, "unseen") and not each.is_null:
                yield from leaves(each)
            else:
                yield each

    return tuple_value(
        list(leaves(expect(nested, types.SEQUENCES, "can only flatten lists, sets and tuples"))), call.origin
    )


@function("distinct")
def _distinct(call: Invocation, values: Value) -> Value:
    first: dict[object, Value] = {}
    for each in whole(values).elements():
        first.setdefault(identity(each), each)
    return _like(values, list(first.values()), call)


@function("compact")
def _compact(call: Invocation, values: Value) -> Value:
    return _like(values, [each for each in whole(values).elements() if each.data], call)


@function("sort")
def _sort(call: Invocation, values: Value) -> Value:
    elements = whole(values).elements()
    if missing := next((each for each in elements if each.is_null), None):
        raise CallError("a null string cannot be sorted", missing, "null")
    return _like(values, sorted(elements, key=lambda each: each.data), call)


@function("reverse", marking="outer")
def _reverse(call: Invocation, values: Value) -> Value:
    return _like(
        values, expect(values, types.SEQUENCES, "can only reverse list or tuple values").elements()[::-1], call
    )


@function("slice", marking="outer")
def _slice(call: Invocation, values: Value, first: Value, last: Value) -> Value:
    elements = expect(values, ("list", "tuple"), "must be a list or tuple value").elements()
    start, end = integer(known(first).data, 1), integer(known(last).data, 2)
    if max(start, end) > len(elements):
        beyond = last if end > len(elements) else first
        raise CallError("index must not be greater than the length of the list", values, "out-of-range", beyond)
    if not 0 <= start <= end:
        raise CallError("start index must be from zero to the end index", 1)
    return _like(values, elements[start:end], call)


@function("chunklist", marking="outer")
def _chunklist(call: Invocation, values: Value, size: Value) -> Value:
    elements, length = known(values).elements(), integer(known(size).data, 1)
    if length < 0:
        raise CallError("the size argument must be positive", 1)
    step = length or len(elements) or 1
    chunks = [_like(values, elements[at : at + step], call) for at in range(0, len(elements), step)]
    return list_value(values.type, chunks, call.origin)


@function("alltrue", "anytrue")
def _all_or_any(call: Invocation, values: Value) -> Value:
    decisive = call.node.name.endswith("anytrue")
    elements = known(values).elements()
    if deciding := next((each for each in elements if each.known and bool(each.data) == decisive), None):
        return boolean(decisive, call.decided_by(deciding))
    return boolean(not decisive, call.decided_by(*whole(values).elements()))
