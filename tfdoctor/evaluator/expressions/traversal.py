"""Reading from a value: `.name`, `[key]` and splats."""

from collections.abc import Sequence
from itertools import takewhile

from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Origin, Value, hidden, string, tuple_value
from tfdoctor.hcl import Node, Step

_NO_ELEMENT = "The given key does not identify an element in this collection value"
_NEGATIVE = "a negative number is not a valid index for a sequence"
_FRACTIONAL = "indexing a sequence requires a whole number, but the given index has a fractional part"


def follow(frame: Frame, value: Value, steps: Sequence[Step]) -> Value:
    at = 0
    while at < len(steps):
        step = steps[at]
        at += 1
        if step in frame.shared.watched:
            frame.shared.watched[step].append(value)
        if step.name is not None:
            value = attribute(frame, value, step.name, step)
        elif step.key is not None:
            value = index(frame, value, frame.evaluate(step.key), step)
        else:
            inner = list(takewhile(_is_dotted, steps[at:])) if step.is_legacy else steps[at:]
            value = _splat(frame, value, inner, step)
            at += len(inner)
    return value


def _is_dotted(step: Step) -> bool:
    return step.kind == "attribute" or (step.kind == "index" and step.is_legacy)


def attribute(frame: Frame, value: Value, name: str, node: Node) -> Value:
    kind, summary = value.type.kind, "Unsupported attribute"
    if value.is_null:
        detail = "This value is null, so it does not have any attributes."
        return frame.fail("null", "Attempt to get attribute from null value", detail, node, value)
    if kind in types.PRIMITIVES:
        detail = f"Can't access attributes on a primitive-typed value ({kind})."
        return frame.fail("wrong-type", summary, detail, node, value)
    if kind in types.SEQUENCES:
        of_objects = kind != "tuple" and value.type.element.kind in ("object", "record")
        detail = (
            f"Can't access attributes on a {kind} of objects."
            if of_objects
            else "This value does not have any attributes."
        )
        return frame.fail("wrong-type", summary, detail, node, value)
    if found := _member(frame, value, name, node):
        return found
    key = string(name, Origin("written", node))
    if kind == "map":
        detail = f'This map does not have an element with the key "{name}".'
        return frame.fail("missing-key", "Missing map element", detail, node, value, other=key)
    detail = f'This object does not have an attribute named "{name}".'
    return frame.fail("missing-key", summary, detail, node, value, other=key)


def _member(frame: Frame, value: Value, name: str, node: Node) -> Value | None:
    """None if the map, object or record is certain to lack it."""
    found: Value | None
    if isinstance(value.data, dict):
        found = value.data.get(name)
    elif value.known:
        found = value.data.attribute(name)
        frame.doubts += found is not None and found.type.kind == "unseen"
    else:
        type_ = _member_type(value.type, name)
        return type_ and frame.doubt(type_, node, value).marked(value.marks)
    return found and value.take(found)


def _member_type(type_: Type, name: str) -> Type | None:
    if type_.kind == "object":
        return type_.members[type_.names.index(name)] if name in type_.names else None
    if type_.layout:
        return type_.layout.attribute_type(name)
    return type_.element if type_.kind == "map" else types.UNSEEN


def index(frame: Frame, value: Value, key: Value, node: Node) -> Value:
    kind, summary = value.type.kind, "Invalid index"
    if value.is_null:
        detail = "This value is null, so it does not have any indices."
        return frame.fail("null", "Attempt to index null value", detail, node, value)
    if key.is_null:
        return frame.fail("null", summary, "Can't use a null value as an indexing key.", node, key)
    if kind == "unseen" or key.type.kind == "unseen":
        return _some_element(frame, value, key, node)
    if kind == "set":
        detail = "Elements of a set are identified only by their value and don't have any separate index or key."
        return frame.fail("wrong-type", summary, detail, node, value)
    if kind in types.PRIMITIVES:
        return frame.fail("wrong-type", summary, "This value does not have any indices.", node, value)
    key = frame.require(key, types.NUMBER if kind in types.SEQUENCES else types.STRING, summary, "The given key", node)
    if not key.known:
        return _some_element(frame, value, key, node)
    if kind in types.SEQUENCES:
        return _position(frame, value, key, node)
    found = _member(frame, value, key.data, node)
    return found or frame.fail("missing-key", summary, f"{_NO_ELEMENT}.", node, value, other=key)


def _some_element(frame: Frame, value: Value, key: Value, node: Node) -> Value:
    """Where it cannot be told which one is read."""
    type_ = value.type.element if value.type.kind in ("list", "map") else types.UNSEEN
    return frame.doubt(type_, node, *(each for each in (value, key) if not each.known))


def _position(frame: Frame, value: Value, key: Value, node: Node) -> Value:
    if value.type.kind == "list" and not value.known:
        return frame.doubt(value.type.element, node, value).marked(value.marks)
    length = len(value.data) if value.known else len(value.type.members)
    if length and (key.data < 0 or key.data.denominator != 1):
        why = _NEGATIVE if key.data < 0 else _FRACTIONAL
        return frame.fail("bad-value", "Invalid index", f"{_NO_ELEMENT}: {why}.", node, key)
    if not 0 <= key.data < length:
        why = "the given index is greater than or equal to the length of the collection"
        detail = f"{_NO_ELEMENT}: {why if length else 'the collection has no elements'}."
        return frame.fail("out-of-range", "Invalid index", detail, node, value, other=key)
    if value.known:
        return value.take(value.data[int(key.data)])
    return frame.doubt(value.type.members[int(key.data)], node, value).marked(value.marks)


def _splat(frame: Frame, value: Value, steps: Sequence[Step], node: Step) -> Value:
    """A value that is no sequence is taken as a tuple of one, or of none if it is null."""
    kind, origin = value.type.kind, Origin("computed", node, (value,))
    if kind == "unseen":
        return frame.doubt(types.UNSEEN, node, value)
    if value.is_null and kind in types.SEQUENCES:
        detail = "Splat expressions cannot be applied to null sequences."
        return frame.fail("null", "Splat of null value", detail, node, value)
    if kind not in ("list", "set"):
        if not value.known:
            return frame.doubt(types.UNSEEN, node, value)
        elements = value.elements() if kind == "tuple" else [] if value.is_null else [value]
        return tuple_value([follow(frame, each, steps) for each in elements], origin).marked(value.marks)
    frame.shared.budget.spend(value.size)
    if value.known and value.data:
        results = [follow(frame, each, steps) for each in value.elements()]
        same = all(each.type == results[0].type for each in results)
        return Value(types.list_of(results[0].type if same else types.UNSEEN), results, origin, value.marks)
    # With no element to read, Terraform still checks the steps against the type of the elements.
    sample = hidden(value.type.element.of_values(unknown=True), node)
    result = types.list_of(follow(frame, value.take(sample), steps).type)
    return Value(result, [], origin, value.marks) if value.known else frame.doubt(result, node, value)
