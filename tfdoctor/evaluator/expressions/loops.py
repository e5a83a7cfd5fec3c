"""`for` expressions and directives."""

from collections.abc import Iterator

from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import (
    Key,
    Origin,
    Value,
    hidden,
    marks_of,
    object_value,
    string,
    tuple_value,
    unknown,
)
from tfdoctor.hcl import For

_MOST_CONDITIONS = 3
"""Of those that let an element through, so many are kept with the result, to say why it is not empty."""


def sample_entry(collection: Value) -> tuple[Value, Value]:
    """A key and an element that stand for any of those of an unknown collection."""
    kind = collection.type.kind
    element_type = collection.type.element.of_values(unknown=True) if kind in types.COLLECTIONS else types.UNSEEN
    element = unknown(element_type, None, collection)
    key_type = types.STRING if kind in types.MAPPINGS else types.NUMBER if kind in ("list", "tuple") else element_type
    return unknown(key_type, None, collection), element


def loop(frame: Frame, node: For) -> Value:
    collection = frame.evaluate(node.collection)
    if collection.is_null:
        detail = "A null value cannot be used as the collection in a 'for' expression."
        return frame.fail("null", "Iteration over null value", detail, node.collection, collection)
    if collection.type.kind in types.PRIMITIVES:
        detail = f"A value of type {collection.type} cannot be used as the collection in a 'for' expression."
        return frame.fail("wrong-type", "Iteration over non-iterable value", detail, node.collection, collection)
    outer = frame.bound
    try:
        if isinstance(collection.data, list | dict) and collection.data:
            return _Loop(frame, node, collection).run()
        _suppose_body(frame, node, collection)
        if isinstance(collection.data, list | dict):
            return _Loop(frame, node, collection).run()
        return frame.doubt(types.STRING if node.form == "text" else types.UNSEEN, node, collection)
    finally:
        frame.bound = outer


def _suppose_body(frame: Frame, node: For, collection: Value) -> None:
    """Find what would fail in a loop that has no known element to run on."""
    doubts = frame.doubts
    frame.bound = {**frame.bound, **dict(zip(reversed(node.names), reversed(sample_entry(collection)), strict=False))}
    if node.condition:
        # Terraform tries the condition once before it starts, even on an empty collection.
        truth, failed = frame.suppose(node.condition)
        doubts = frame.doubts + (failed or truth.is_null or truth.type.kind != "bool")
    for part in filter(None, (node.key, node.value)):
        frame.suppose(part)
    frame.doubts = doubts


class _Loop:
    def __init__(self, frame: Frame, node: For, collection: Value) -> None:
        self.frame, self.node, self.collection = frame, node, collection
        self.rejected: list[Value] = []
        """The conditions that were false."""
        self.accepted: list[Value] = []
        self.undecided: list[Value] = []
        """The conditions and keys that are unknown, any of which makes the whole result so."""
        self.deciding: list[Value] = []
        """All the conditions and keys, whose marks the result takes."""

    def run(self) -> Value:
        node = self.node
        keyed = self._keyed() if node.key else {}
        elements = [] if node.key else [self.frame.enter(node.value) for _ in self._iterations()]
        if keyed is None:
            return hidden(place=node)
        marks = marks_of(self.deciding)
        if node.form == "text":
            self.undecided += [each for each in elements if not each.known]
            marks = marks_of(elements)
        if self.undecided:
            return unknown(types.STRING if node.form == "text" else types.UNSEEN, node, *self.undecided)
        origin = Origin("computed", node, (self.collection, *self.accepted[:_MOST_CONDITIONS]))
        if self.rejected and not (keyed or elements):
            origin = Origin("filtered", node, (self.collection, *self.rejected))
        if node.form == "text":
            result = string("".join(each.data for each in elements), origin._replace(inputs=tuple(elements)))
        else:
            result = self._object(keyed, origin) if node.key else tuple_value(elements, origin)
        return result.marked(marks).marked(self.collection.marks)

    def _iterations(self) -> Iterator[None]:
        """Binds the loop's variables for each element that passes the condition."""
        frame, node = self.frame, self.node
        frame.bound = bound = dict(frame.bound)
        for key, element in self.collection.entries():
            if frame.shared.budget.steps <= 0:
                self.undecided.append(frame.doubt(types.UNSEEN, node))
                return
            # The elements lose the marks of their collection, which go to the result instead.
            if self.collection.marks:
                key, element = key.doubted(), element.doubted()
            bound[node.names[0]], bound[node.names[-1]] = key, element
            if node.condition:
                given = frame.enter(node.condition)
                summary = "Condition is null" if given.is_null else "Invalid 'for' condition"
                truth = frame.require(given, types.BOOL, summary, "The value of the 'if' clause", node.condition)
                self.deciding.append(truth)
                if truth.data is not True:
                    (self.rejected if truth.known else self.undecided).append(truth)
                    if not truth.known:
                        frame.suppose(node.value)
                    continue
                self.accepted.append(truth)
            yield

    def _keyed(self) -> dict[Key, list[Value]] | None:
        """The elements under each key. None if two have the same key, and are not being grouped."""
        frame, written = self.frame, self.node.key
        assert written is not None
        groups: dict[Key, list[Value]] = {}
        first_keys: dict[str, Value] = {}
        for _ in self._iterations():
            key = frame.require(frame.enter(written), types.STRING, "Invalid object key", "The key", written)
            self.deciding.append(key)
            if not key.known:
                self.undecided.append(key)
                frame.suppose(self.node.value)
            elif key.data in groups and self.node.form != "groups":
                detail = "Two different items produced the same key in this 'for' expression."
                frame.fail("duplicate-key", "Duplicate object key", detail, written, key, other=first_keys[key.data])
                return None
            else:
                first_keys.setdefault(key.data, key)
                groups.setdefault(Key.of(key), []).append(frame.enter(self.node.value))
        return groups

    def _object(self, groups: dict[Key, list[Value]], origin: Origin) -> Value:
        if self.node.form == "groups":
            return object_value({key: tuple_value(group, origin) for key, group in groups.items()}, origin)
        return object_value({key: group[0] for key, group in groups.items()}, origin)
