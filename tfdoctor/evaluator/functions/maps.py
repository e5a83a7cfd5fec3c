"""Functions of maps and objects. Keys and elements keep their origins."""

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    expect,
    function,
    known,
    list_value,
    whole,
)
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Hop, Key, Origin, Value, object_value, tuple_value, unknown


def _map_or_object(element: Type | None, entries: dict[str, Value], origin: Origin) -> Value:
    return Value(types.map_of(element), entries, origin) if element else object_value(entries, origin)


@function("keys", "values", marking="outer")
def _keys_or_values(call: Invocation, mapping: Value) -> Value:
    wants_keys, is_map = call.node.name.endswith("keys"), mapping.type.kind == "map"
    element = (types.STRING if wants_keys else mapping.type.element) if is_map else None
    if element and not mapping.known:
        return unknown(types.list_of(element), call.node, mapping)
    entries = expect(mapping, types.MAPPINGS, "must have map or object type").entries()
    elements = [key if wants_keys else value for key, value in entries]
    return list_value(element, elements, call.origin) if element else tuple_value(elements, call.origin)


@function("lookup", marking="own")
def _lookup(call: Invocation, mapping: Value, key: Value, *defaults: Value) -> Value:
    if len(defaults) > 1:
        raise CallError("lookup() takes two or three arguments", kind="argument-count")
    default = defaults[0] if defaults else None
    # Instances that we cannot list pass for a map, but are an object, for which any default will do.
    if mapping.type.kind == "map" and mapping.type.element.kind != "record":
        try:
            default = default and convert(default, mapping.type.element)
        except MismatchError:
            complaint = "the default value must have the same type as the map elements"
            raise CallError(complaint, 2, "wrong-type") from None
        if not (mapping.known and key.known):
            return call.frame.doubt(mapping.type.element.of_values(unknown=True), call.node, mapping, key)
    entries = expect(mapping, types.MAPPINGS, "lookup() requires a map as the first argument").data
    if known(key).data in entries:
        return mapping.take(entries[key.data]).marked(key.marks)
    if default is None:
        raise CallError("lookup failed to find the key", mapping, "missing-key", key)
    if default.origin.place is call.node.arguments[-1]:
        default = default.with_origin(Origin("fallback", default.origin.place, (mapping, key)))
    return default.marked(mapping.marks).marked(key.marks)


@function("merge", marking="outer")
def _merge(call: Invocation, *mappings: Value) -> Value:
    for at, each in enumerate(mappings):
        if each.type.kind not in (*types.MAPPINGS, "record", "any", "unseen"):
            # After an untyped null, Terraform looks only at the elements, and an empty list has none.
            follows_null = any(earlier.type.kind in ("any", "unseen") for earlier in mappings[:at])
            may_be_empty = each.type.kind in types.SEQUENCES and not (each.known and each.data)
            if each.is_null or (follows_null and may_be_empty):
                raise CannotTellError
            raise CallError(f'arguments must be maps or objects, got "{each.type}"', each, "wrong-type")
    is_map = (
        bool(mappings) and all(each.type == mappings[0].type for each in mappings) and mappings[0].type.kind == "map"
    )
    if undecided := [each for each in mappings if not each.known]:
        return unknown(mappings[0].type if is_map else types.UNSEEN, call.node, *undecided)
    if any(each.type.holds("unseen") for each in mappings if each.type.kind in ("map", "unseen")) and all(
        each.type.kind in ("map", "unseen") for each in mappings
    ):
        raise CannotTellError  # Whether the result is a map depends on types that we cannot see.
    entries: dict[str, Value] = {}
    for mapping in mappings:
        for name, given in () if mapping.is_null else known(mapping).data.items():
            value, replaced = mapping.take(given), entries.pop(name, None)
            key = Key.of(mapping.key(name))
            entries[key] = value.through(Hop("merge", name, call.node, replaced)) if replaced else value
    if mappings and all(each.is_null for each in mappings):
        raise CannotTellError
    return _map_or_object(mappings[0].type.element if is_map else None, entries, call.origin)


@function("zipmap", marking="outer")
def _zipmap(call: Invocation, keys: Value, values: Value) -> Value:
    elements = expect(values, ("list", "tuple"), "values argument must be a list or tuple value").elements()
    names = whole(keys).elements()
    if any(each.is_null for each in names):
        raise CannotTellError
    if len(names) != len(elements):
        raise CallError(f"number of keys ({len(names)}) does not match number of values ({len(elements)})", 1)
    entries: dict[str, Value] = dict(zip(map(Key.of, names), elements, strict=True))
    return _map_or_object(values.type.element if values.type.kind == "list" else None, entries, call.origin)


@function("transpose")
def _transpose(call: Invocation, mapping: Value) -> Value:
    groups: dict[str, list[Value]] = {}
    for key, members in whole(mapping).entries():
        if members.is_null or any(each.is_null for each in members.data):
            raise CannotTellError
        for member in members.elements():
            groups.setdefault(Key.of(member), []).append(key)
    lists = {name: list_value(types.STRING, keys, call.origin) for name, keys in groups.items()}
    return _map_or_object(types.list_of(types.STRING), lists, call.origin)
