"""What an attribute is read from when the reference does not name it: `self`, a loop's element, a variable's object."""

from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Call, Expression, For, Object, Reference, Step, Tuple
from tfdoctor.semantics import evaluated, reach
from tfdoctor.workspace import Module

OF_ITERATOR = ("key", "value")
_DEEPEST = 8
_MOST_ELEMENTS = 200
"""Nothing is said about the elements of a longer literal collection."""


class Instance(NamedTuple):
    """One of a resource or module call, or with `many`, the collection of them."""

    block: Block
    many: bool = False


class Typed(NamedTuple):
    constraint: Expression


class Written(NamedTuple):
    """Any one of these literal values."""

    values: tuple[Expression, ...]


Value = Instance | Typed | Written


class Origin(NamedTuple):
    """How far a reference can be followed."""

    value: Value
    steps: Sequence[Step]
    """Those that remain, and are read from `value`."""
    present: bool = True
    """False for an element of a collection that may be empty."""


def of(module: Module, reference: Reference, depth: int = 0) -> Origin | None:
    start = _start(module, reference, depth) if depth < _DEEPEST else None
    if start is None:
        return None
    value, steps = start.value, start.steps
    while steps and (inner := _step(value, steps[0])):
        value, steps = inner, steps[1:]
    return Origin(value, steps, start.present)


def skips_value(reference: Reference) -> bool:
    """Whether it reads from a `dynamic` block's iterator what only the element could have."""
    attribute = reference.enclosing(Attribute)
    is_iterator = attribute is not None and not reference.bound and reference.root in attribute.iterators
    return is_iterator and len(reference.names) > 1 and reference.names[1] not in OF_ITERATOR


def names(value: Value) -> list[str] | None:
    """All the attributes of an object. None for any other value, and for one with a computed key."""
    found = [item.name for each in _objects(value) for item in each.items]
    return None if not found or None in found else list(dict.fromkeys(filter(None, found)))


def _objects(value: Value) -> list[Object]:
    match value:
        case Typed(constraint=Call(name="object", arguments=[Object() as fields])):
            return [fields]
        case Written(values=values):
            objects = [each for each in values if isinstance(each, Object)]
            return objects if len(objects) == len(values) else []
    return []


def _start(module: Module, reference: Reference, depth: int) -> Origin | None:
    root, steps, attribute = reference.root, reference.steps, reference.enclosing(Attribute)
    if attribute is None or not attribute.blocks:
        return None
    if reference.bound:
        loop = _binder(reference)
        return _element_of(module, loop.collection, steps, depth) if loop and loop.names[-1] == root else None
    top = module.merged(attribute.blocks[0])
    if root in attribute.iterators or (root == "each" and top.type != "locals"):
        collection = attribute.iterators.get(root, top).value("for_each")
        is_value = reference.names[1:2] == ("value",)
        return _element_of(module, collection, steps[1:], depth) if collection and is_value else None
    if root == "self":
        return Origin(Instance(top), steps) if top.type in RESOURCE_BLOCKS else None
    declared, rest = evaluated.declaration(module, reference), steps[evaluated.name_length(reference) - 1 :]
    if isinstance(declared, Attribute):
        whole = _whole(module, declared.value, depth)
        return whole and whole._replace(steps=rest)
    if declared is None or declared.broken:
        return None
    if declared.type == "variable":
        constraint = declared.value("type")
        return Origin(Typed(constraint), rest) if constraint else None
    return Origin(Instance(declared, evaluated.repetition(declared) is not None), rest)


def _binder(reference: Reference) -> For | None:
    loops = (each for each in reference.ancestors() if isinstance(each, For) and reference.root in each.names)
    return next((loop for loop in loops if reference.start >= loop.collection.end), None)


def _whole(module: Module, expression: Expression, depth: int) -> Origin | None:
    match expression.unwrapped:
        case Object() | Tuple() as literal:
            return Origin(Written((literal,)), ())
        case Reference() as reference if (found := of(module, reference, depth + 1)) and not found.steps:
            return found
    return None


def _element_of(module: Module, collection: Expression, steps: Sequence[Step], depth: int) -> Origin | None:
    whole = _whole(module, collection, depth)
    element = whole and _element(whole.value)
    return (
        Origin(element, steps, whole.present and reach.has_elements(module, collection)) if whole and element else None
    )


def _element(value: Value) -> Value | None:
    match value:
        case Instance(block=block, many=True):
            return Instance(block)
        case Typed(constraint=Call(name="list" | "set" | "map", arguments=[element])):
            return Typed(element)
        case Written(values=[Tuple(items=items)]) if 0 < len(items) <= _MOST_ELEMENTS:
            return Written(tuple(items))
        case Written(values=[Object(items=pairs)]) if 0 < len(pairs) <= _MOST_ELEMENTS:
            return Written(tuple(pair.value for pair in pairs))
    return None


def _step(value: Value, step: Step) -> Value | None:
    if step.kind == "index":
        return _element(value)
    named = [(item.name, item.value) for each in _objects(value) for item in each.items]
    found = tuple(field for name, field in named if name == step.name)
    if not found or any(name is None for name, _ in named):
        return None
    if isinstance(value, Written):
        return Written(found)
    field = found[0]
    return Typed(
        field.arguments[0] if isinstance(field, Call) and field.name == "optional" and field.arguments else field
    )
