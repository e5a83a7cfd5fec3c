"""A file's `inputs`, merged with those of the files that it includes."""

from __future__ import annotations

from typing import NamedTuple

from tfdoctor.evaluator.values.value import Hop, Origin, TooLargeError, Value, hidden, object_value
from tfdoctor.hcl import Attribute, Call, Node, ObjectItem
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.json_form import obscured, through_json
from tfdoctor.terragrunt.merging import combines, deep_merge


class UnitInputs(NamedTuple):
    values: dict[str, Value]
    """By name. The last hop of each is an `input`, with the included file's value that it replaced."""
    unlisted: Value | None = None
    """The hidden value that may hold further inputs."""

    def as_value(self, place: Node | None) -> Value:
        return obscured(self.unlisted) if self.unlisted else object_value(self.values, Origin("written", place))


class _Input(NamedTuple):
    value: Value
    hop: Hop
    replaced: _Input | None = None

    def over(self, other: _Input) -> _Input:
        return self._replace(replaced=self.replaced.over(other) if self.replaced else other)

    def finished(self) -> Value:
        return self.value.through(self.hop._replace(replaced=self.replaced.finished() if self.replaced else None))


class _Layer(NamedTuple):
    inputs: dict[str, _Input]
    unlisted: Value | None = None


def inputs_of(configuration: UnitFile) -> UnitInputs:
    return configuration.kept(_merged)


def _merged(configuration: UnitFile) -> UnitInputs:
    """Terragrunt lays the file over its last include, the result over the include before that, and so on."""
    try:
        layer = _own(configuration)
        for include in reversed(configuration.includes):
            if include.strategy != "no_merge":
                under = (
                    _own(include.configuration) if include.configuration else _Layer({}, hidden(place=include.block))
                )
                layer = _merge(under, layer, include.block if include.strategy == "deep" else None)
        if configuration.autoinclude:
            layer = _merge(layer, _Layer({}, hidden(name=configuration.autoinclude.name)), None)
    except TooLargeError:
        return UnitInputs({}, hidden(name="inputs"))
    return UnitInputs({name: each.finished() for name, each in layer.inputs.items()}, layer.unlisted)


def _own(configuration: UnitFile) -> _Layer:
    attribute = configuration.file.attributes.get("inputs")
    if not configuration.is_readable:
        return _Layer({}, hidden(name=configuration.file.name))
    if attribute is None:
        return _Layer({})
    value, written = configuration.value(attribute), attribute.value.unwrapped
    if value.known or not isinstance(written, Call) or written.name != "merge" or written.expanded:
        return _layer(value, attribute)
    # What comes after the hidden part of a `merge` is still certain.
    layer = _Layer({}, value)
    for argument in written.arguments:
        part = _layer(configuration.peek(argument), attribute)
        layer = _Layer((_merge(layer, part, None).inputs if part.unlisted else layer.inputs) | part.inputs, value)
    return layer


def _layer(mapping: Value, attribute: Attribute) -> _Layer:
    if not isinstance(mapping.data, dict):
        return _Layer({}, None if mapping.is_null else obscured(mapping))
    inputs = {}
    for name, value in mapping.data.items():
        hop = Hop("input", f"inputs.{name}", _assignment(mapping.key(name), attribute))
        inputs[name] = _Input(through_json(mapping.take(value)), hop)
    return _Layer(inputs)


def _assignment(key: Value, attribute: Attribute) -> Node:
    """The `name = value` inside `inputs`, or all of `inputs` for one that comes from elsewhere."""
    place = key.origin.place
    item = place.parent if isinstance(place, Node) else None
    return item if isinstance(item, ObjectItem) and item.enclosing(Attribute) is attribute else attribute


def _merge(under: _Layer, over: _Layer, deep: Node | None) -> _Layer:
    """`deep` is the block that asks for a deep merge."""
    inputs = {
        name: each._replace(value=obscured(each.value)) if over.unlisted else each
        for name, each in under.inputs.items()
    }
    for name, winner in over.inputs.items():
        earlier = under.inputs.get(name)
        below = earlier.finished() if earlier else under.unlisted and obscured(under.unlisted)
        is_combined = deep and below and combines(below, winner.value)
        merged = winner._replace(value=deep_merge(below, winner.value, deep)) if deep and below else winner
        inputs.pop(name, None)
        inputs[name] = merged.over(earlier) if earlier and not is_combined else merged
    return _Layer(inputs, over.unlisted or under.unlisted)
