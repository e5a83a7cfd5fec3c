"""Compares what expressions read from resources, modules and objects with what those offer."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tfdoctor import spelling
from tfdoctor.checks import conformance
from tfdoctor.checks.levels import Levels
from tfdoctor.hcl import Attribute, Block, Literal, Reference, Step, Tuple
from tfdoctor.model import Problem
from tfdoctor.schemas.verdicts import Scope
from tfdoctor.semantics import evaluated, origins, reach
from tfdoctor.workspace import Module

_ADDRESS_ONLY_BLOCKS = ("moved", "removed", "import", "terraform")
_ADDRESS_ONLY_ARGUMENTS = ("depends_on", "provider", "providers", "replace_triggered_by", "ignore_changes")


class Reading(NamedTuple):
    """A reference that goes on past the name of a resource or module call."""

    block: Block
    steps: tuple[Step, ...]
    """Those after the instance."""
    static: bool
    """The engine checks it without evaluating it."""
    present: bool = True
    """False where it reads each instance in turn, and there may be none."""


def read(levels: Levels, reference: Reference) -> Reading | None:
    """None for other references, and for one whose instance key is missing or not wanted."""
    return _traced(levels.module, reference)[0]


def _traced(module: Module, reference: Reference) -> tuple[Reading | None, origins.Origin | None]:
    """The reading, and for a reference that names no block, how far it could be followed."""
    is_address = reference.root not in ("var", "local") and not reference.bound
    block = evaluated.declaration(module, reference) if is_address else None
    if isinstance(block, Block):
        return _of_named(block, reference), None
    match origin := origins.of(module, reference):
        case origins.Origin(origins.Instance(instance, many=False), [Step(kind="attribute"), *_] as rest, present):
            return Reading(instance, tuple(rest), static=False, present=present), origin
    return None, origin


def _of_named(block: Block, reference: Reference) -> Reading | None:
    if block.broken:
        return None
    steps = tuple(reference.steps[block.address.count(".") + (reference.root == "resource") :])
    repeated = "count" in block.attributes or "for_each" in block.attributes
    if not steps or repeated == (steps[0].kind == "attribute"):
        return None
    if not repeated:
        return Reading(block, steps, block.type != "module")
    # A splat over a map of instances reads the map itself, whose attributes are the keys.
    if len(steps) == 1 or (steps[0].kind == "splat" and "for_each" in block.attributes):
        return None
    return Reading(block, steps[1:], block.type != "module" and isinstance(steps[0].key, Literal))


def follow(scope: Scope, steps: tuple[Step, ...]) -> Iterator[tuple[Scope, Step]]:
    """Each attribute step with the definition that must have it, for as far as the schema is plain."""
    pending = list(steps)
    while pending and (step := pending.pop(0)).name:
        yield scope, step
        child = scope.item.child(step.name)
        kinds = {shape.type.partition("(")[0] for shape in child.kinds} if child and child.names else set()
        if kinds == {"list"} and pending and pending[0].kind != "attribute":
            pending.pop(0)
        elif not kinds or not kinds <= {"single", "object"}:
            return
        if child is None or any("(" in shape.type and shape.type != "list(object)" for shape in child.kinds):
            return
        scope = Scope(child, scope.constraint)


def problems(levels: Levels) -> Iterator[Problem]:
    if conformance.predates_schemas(levels):
        return
    for block in levels.module.blocks:
        for node in _readers(block):
            yield from _ignored(levels, block, node) if isinstance(node, Attribute) else _of_reference(levels, node)


@evaluated.per_block
def _readers(block: Block) -> Iterator[Attribute | Reference]:
    """A resource's `ignore_changes`, and the references that read an attribute of something."""
    for attribute in () if block.broken or block.type in _ADDRESS_ONLY_BLOCKS else block.all_attributes:
        if attribute.name == "ignore_changes" and block.type == "resource":
            yield attribute
        elif attribute.all_references and attribute.name not in _ADDRESS_ONLY_ARGUMENTS:
            for reference in attribute.all_references if attribute.references or attribute.iterators else ():
                if len(reference.steps) > 1 or reference.bound or reference.root in ("self", *attribute.iterators):
                    yield reference


def _of_reference(levels: Levels, reference: Reference) -> Iterator[Problem]:
    reading, origin = _traced(levels.module, reference)
    if reading:
        yield from _unreadable(levels, reference, reading)
    elif origins.skips_value(reference):
        yield from _not_in_object(levels.module, reference, reference.steps[0], origins.OF_ITERATOR, present=True)
    elif origin and origin.steps:
        step, names = origin.steps[0], origins.names(origin.value)
        if names and step.name and step.name not in names:
            yield from _not_in_object(levels.module, reference, step, names, present=origin.present)


def _not_in_object(
    module: Module, reference: Reference, step: Step, names: Collection[str], *, present: bool
) -> Iterator[Problem]:
    """Where no run is known to come to it, only a slip is worth a warning."""
    problem = _problem(f'This object does not have an attribute named "{step.name}".', step)
    if present and reach.is_evaluated(module, reference):
        yield problem
    elif not evaluated.is_forgiven(reference) and (match := spelling.nearest(step.name or "", names)) and match.slip:
        yield problem._replace(severity="warning")


def _unreadable(levels: Levels, reference: Reference, reading: Reading) -> Iterator[Problem]:
    module, first = levels.module, reading.steps[0]
    if reading.block.type == "module":
        child = module.child(reading.block.labels[0])
        if child and not child.broken and first.name and first.name not in child.outputs:
            yield from _not_in_object(module, reference, first, child.outputs, present=reading.present)
        return
    releases = levels.provider(reading.block)
    conditions = (__name__, releases.history, releases.constraint, *((step.kind, step.name) for step in reading.steps))
    if conditions in reading.block.derived:
        return
    own = levels.of(reading.block)
    # `.count` has an error of its own.
    if own is None or first.name == "count" or not own.item.exists(own.item.history.window(own.constraint)):
        return
    for scope, step in follow(own, reading.steps):
        if step.name and conformance.rejects([scope], step.name, "reference"):
            problem = _no_attribute(step.name, step)
        elif unindexed := _unindexed(scope, step, reading.steps):
            problem = unindexed
        else:
            continue
        if (reading.static and step is first) or (reading.present and reach.is_evaluated(module, reference)):
            yield problem
        return
    reading.block.derived[conditions] = "passed"


def _unindexed(scope: Scope, step: Step, steps: tuple[Step, ...]) -> Problem | None:
    """For a list of objects from which the next step reads an attribute, and a set from which it takes an element."""
    following = steps[steps.index(step) + 1 :][:1]
    shapes = conformance.shapes_of(scope, step.name) if step.name and following else []
    kinds = {shape.type for shape in shapes}
    if not kinds or following[0].kind == "splat":
        return None
    if following[0].kind == "index":
        if kinds == {"set"}:
            detail = f'Block type "{step.name}" is represented by a set of objects, whose elements have no keys.'
            return Problem("Cannot index a set value", detail, kind="check", location=following[0].location)
        detail = "Elements of a set are identified only by their value and don't have any separate index or key."
        is_set = all(kind.startswith("set(") for kind in kinds)
        return Problem("Invalid index", detail, kind="check", location=following[0].location) if is_set else None
    if kinds == {"list"}:
        detail = f'Block type "{step.name}" is represented by a list of objects, so it must be indexed.'
        return Problem("Invalid operation", detail, kind="check", location=following[0].location)
    if kinds == {"list(object)"}:
        hint = f'Did you mean to access attribute "{following[0].name}" for a specific element of the list?'
        return _problem(f"Can't access attributes on a list of objects. {hint}", following[0])
    return None


def _ignored(levels: Levels, block: Block, attribute: Attribute) -> Iterator[Problem]:
    scope = levels.of(block)
    if scope and isinstance(attribute.value, Tuple) and [each.type for each in attribute.blocks[1:]] == ["lifecycle"]:
        for item in attribute.value.items:
            if isinstance(item, Reference) and conformance.rejects([scope], item.root, "reference"):
                yield _no_attribute(item.root, item)


def _no_attribute(name: str, node: Step | Reference) -> Problem:
    return _problem(f'This object has no argument, nested block, or exported attribute named "{name}".', node)


def _problem(detail: str, node: Step | Reference) -> Problem:
    return Problem("Unsupported attribute", detail, kind="check", location=node.location)
