"""The instances that `count` or `for_each` makes of a block."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tfdoctor.evaluator.expressions.loops import sample_entry
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Key, Origin, Value, hidden, number, object_value, tuple_value, unknown
from tfdoctor.hcl import Block, Expression

MAX_INSTANCES = 1000


class InstanceKey(NamedTuple):
    key: int | Key | None
    """None for a block that is not repeated, and for the one that stands for instances which cannot be listed."""
    bound: Mapping[str, Value]
    """`count` or `each`."""

    def __str__(self) -> str:
        return "" if self.key is None else f"[{json.dumps(self.key, ensure_ascii=False)}]"


class Expansion(NamedTuple):
    kind: Literal["single", "count", "for_each", "enabled"]
    keys: Sequence[InstanceKey]
    undecided: Value | None = None
    """The unknown value that keeps the instances from being listed. `keys` then holds one that stands for any."""
    decider: Value | None = None
    """Otherwise, the value of `count` or `for_each`."""

    def value(self, instances: Sequence[Value], instance_type: Type, block: Block) -> Value:
        """What a reference to the block gives."""
        if self.undecided:
            collection = {"count": types.list_of, "for_each": types.map_of}.get(self.kind)
            return unknown(collection(instance_type) if collection else types.UNSEEN, block, self.undecided)
        origin = Origin("computed", block.attributes.get(self.kind, block), (self.decider,) if self.decider else ())
        if self.kind == "for_each":
            return object_value({each.key: value for each, value in zip(self.keys, instances, strict=True)}, origin)  # type: ignore[misc]
        return tuple_value(list(instances), origin) if self.kind == "count" else instances[0]


def expand(frame: Frame, block: Block, *, needs_known: bool) -> Expansion:
    """With `needs_known`, as in a plan, a value that is unknown until apply is a failure."""
    count, for_each = block.value("count"), block.value("for_each")
    if count and not for_each:
        return _counted(frame, count, needs_known)
    if for_each and not count:
        return _keyed(frame, for_each, needs_known)
    if count or block.broken or any("enabled" in each.attributes for each in block.blocks_of("lifecycle")):
        return Expansion("enabled", [InstanceKey(None, {})], hidden(place=block))
    return Expansion("single", [InstanceKey(None, {})])


def _counted(frame: Frame, written: Expression, needs_known: bool) -> Expansion:
    summary = "Invalid count argument"
    value = frame.require(frame.evaluate(written), types.NUMBER, summary, 'The given "count" argument value', written)
    if value.known and (value.data < 0 or value.data.denominator != 1):
        detail = 'The given "count" argument value is unsuitable: it must be a whole number, zero or more.'
        value = frame.fail("bad-value", summary, detail, written, value)
    elif needs_known and value.waits_for_apply:
        detail = 'The "count" value depends on resource attributes that cannot be determined until apply.'
        frame.fail("unknown", summary, detail, written, value)
    origin = Origin("computed", written, (value,))
    if not value.known or _is_too_many(frame, value.data):
        index = unknown(types.NUMBER, written, value)
        return Expansion("count", [InstanceKey(None, {"count": object_value({"index": index}, origin)})], index)
    indexes = range(int(value.data))
    keys = [InstanceKey(at, {"count": object_value({"index": number(at, origin)}, origin)}) for at in indexes]
    return Expansion("count", keys, decider=value)


def _keyed(frame: Frame, written: Expression, needs_known: bool) -> Expansion:
    value = _keyed_collection(frame, written, needs_known)
    origin = Origin("computed", written, (value,))

    def each(key: Value, element: Value) -> dict[str, Value]:
        return {"each": object_value({"key": key, "value": element}, origin)}

    if not isinstance(value.data, list | dict) or _is_too_many(frame, len(value.data)):
        key, element = sample_entry(value)
        key = unknown(types.STRING, written, key)
        return Expansion("for_each", [InstanceKey(None, each(key, element))], key)
    keys = [InstanceKey(Key.of(key), each(key, element)) for key, element in value.entries()]
    return Expansion("for_each", keys, decider=value)


def _keyed_collection(frame: Frame, written: Expression, needs_known: bool) -> Value:
    value, summary = frame.evaluate(written), "Invalid for_each argument"
    start = 'The given "for_each" argument value is unsuitable:'
    if mark := next((each for each in value.marks if each.kind != "doubtful"), None):
        detail = f"{mark.kind.title()} values, or values derived from them, cannot be used as for_each arguments."
        return frame.fail("sensitive", summary, detail, written, value)
    if value.is_null:
        return frame.fail("null", summary, f'{start} the given "for_each" argument value is null.', written, value)
    if value.type.kind not in ("map", "object", "set", "record", "unseen"):
        detail = f"{start} it must be a map, or set of strings, and you have provided a value of type {value.type}."
        return frame.fail("wrong-type", summary, detail, written, value)
    if needs_known and not value.known and value.waits_for_apply:
        detail = 'The "for_each" value depends on resource attributes that cannot be determined until apply.'
        frame.fail("unknown", summary, detail, written, value)
    if value.type.kind == "set" and value.known and value.data:
        summary, element = "Invalid for_each set argument", value.type.element
        if element.kind == "unseen":
            return hidden(place=written)
        if missing := next((each for each in value.elements() if each.is_null), None):
            return frame.fail(
                "null", summary, f'{start} "for_each" sets must not contain null values.', written, missing
            )
        if element.kind != "string":
            detail = (
                f'{start} "for_each" supports sets of strings, but you have provided a set containing type {element}.'
            )
            return frame.fail("wrong-type", summary, detail, written, value)
    return value


def _is_too_many(frame: Frame, instances: int) -> bool:
    budget = frame.shared.budget
    if instances > MAX_INSTANCES:
        budget.exceeded = f"a block has more than {MAX_INSTANCES:,} instances"
        return True
    return not budget.spend(5 * int(instances))
