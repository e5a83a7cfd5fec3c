"""Attributes that expressions read, and that the resource or module which they name does not offer."""

from collections.abc import Iterator, Sequence

from tfdoctor import spelling
from tfdoctor.hcl import Attribute, Block, Node, Reference, Step, Tuple, is_forgiven
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated, readings
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.readings import AbsentAttribute, Holder, Reading
from tfdoctor.semantics.rejections import attributes, by_history, module_calls
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.semantics.rejections.rejection import Rejection

_ADDRESS_ONLY_BLOCKS = ("moved", "removed", "import", "terraform")
_ADDRESS_ONLY_ARGUMENTS = ("depends_on", "provider", "providers", "replace_triggered_by", "ignore_changes")


def problems(schemas: ModuleSchemas) -> Iterator[Problem]:
    module = schemas.module
    for block in module.blocks:
        for node in _readers(block):
            if isinstance(node, Attribute):
                yield from _in_ignore_changes(schemas, block, node)
                continue
            if absent := readings.skipped_value(node):
                yield from _not_in_object(node, absent, attributes.in_object(node, absent))
            elif reading := readings.of_named_block(module, node):
                yield from (_of_module if reading.block.type == "module" else _of_resource)(schemas, node, reading)


@evaluated.per_block
def _readers(block: Block) -> Iterator[Attribute | Reference]:
    """A resource's `ignore_changes`, and the references that read an attribute of something."""
    for attribute in () if block.broken or block.type in _ADDRESS_ONLY_BLOCKS else block.all_attributes:
        if attribute.name == "ignore_changes" and block.type == "resource":
            yield attribute
        elif attribute.all_references and attribute.name not in _ADDRESS_ONLY_ARGUMENTS:
            for reference in attribute.all_references if attribute.references or attribute.iterators else ():
                if len(reference.steps) > 1 or reference.root in attribute.iterators:
                    yield reference


def _in_ignore_changes(schemas: ModuleSchemas, block: Block, attribute: Attribute) -> Iterator[Problem]:
    schema = schemas.of(block)
    if schema and isinstance(attribute.value, Tuple) and [each.type for each in attribute.blocks[1:]] == ["lifecycle"]:
        for item in attribute.value.items:
            if not isinstance(item, Reference):
                continue
            if by_history.rejects([schema], item.root, "reference"):
                yield no_attribute(schemas, Holder(block.address.split("."), schema), item.root, item)
            elif by_history.is_in_doubt([schema], item.root, "reference"):
                schemas.let_through(schema.releases, item, item.root)


def _of_resource(schemas: ModuleSchemas, reference: Reference, reading: Reading) -> Iterator[Problem]:
    """In an editor, steps that have passed under the same releases are not followed again until the block changes."""
    block, steps, releases = reading.block, reading.steps, schemas.provider(reading.block)
    conditions = (__name__, releases.history, releases.constraint, *((step.kind, step.name) for step in steps))
    # `.count` has an error of its own.
    top = None if conditions in block.derived or steps[0].name == "count" else schemas.of(block)
    if top is None or not top.exists:
        return
    for schema, name, step, following in _through_schema(top, steps):
        if by_history.rejects([schema], name, "reference"):
            found: Problem | None = no_attribute(schemas, Holder.of_step(schemas, reading, step), name, step)
        elif by_history.is_in_doubt([schema], name, "reference"):
            if not is_forgiven(reference):
                schemas.let_through(releases, reference, name)
            return
        else:
            found = wrong_step(schema, name, following) if following else None
        if found:
            is_static = reading.static and step is steps[0]
            if is_static or evaluated.is_always_read(reference):
                yield found
            return
    block.derived[conditions] = "passed"


def _through_schema(schema: BlockSchema, steps: Sequence[Step]) -> Iterator[tuple[BlockSchema, str, Step, Step | None]]:
    """Each attribute that is read, with the block that must have it, its step and the next one.

    It goes on through single blocks, objects and indexed lists of them, and stops at any other type.
    """
    pending = list(steps)
    while pending and (name := (step := pending.pop(0)).name):
        yield schema, name, step, pending[0] if pending else None
        inner = schema.nested(name)
        if inner is None or not inner.record.names:
            return
        types = {shape.type for shape in inner.record.kinds}
        if types <= {"list", "list(object)"} and pending and pending[0].kind != "attribute":
            pending.pop(0)
        elif not types <= {"single", "object"}:
            return
        schema = inner


def wrong_step(schema: BlockSchema, name: str, step: Step) -> Problem | None:
    """For a list of objects from which the step reads an attribute, and a set from which it takes an element."""
    types = {shape.type for shape in schema.shapes_of(name)}
    if step.kind == "index" and types == {"set"}:
        detail = f'Block type "{name}" is represented by a set of objects, whose elements have no keys.'
        return Problem("Cannot index a set value", detail, location=step.location)
    if step.kind == "index" and types and all(each.startswith("set(") for each in types):
        detail = "Elements of a set are identified only by their value and don't have any separate index or key."
        return Problem("Invalid index", detail, location=step.location)
    if step.kind == "attribute" and types == {"list"}:
        detail = f'Block type "{name}" is represented by a list of objects, so it must be indexed.'
        return Problem("Invalid operation", detail, location=step.location)
    if step.kind == "attribute" and types == {"list(object)"}:
        hint = f'Did you mean to access attribute "{step.name}" for a specific element of the list?'
        detail = f"Can't access attributes on a list of objects. {hint}"
        return Problem("Unsupported attribute", detail, location=step.location)
    return None


def no_attribute(schemas: ModuleSchemas, holder: Holder, name: str, node: Node) -> Problem:
    """For a name that the resource, or the block in it, does not have."""
    detail = f'This object has no argument, nested block, or exported attribute named "{name}".'
    why = attributes.in_resource(Inquiry(schemas), holder, name)
    return Problem("Unsupported attribute", detail, location=node.location, facts=(why,))


def _of_module(schemas: ModuleSchemas, reference: Reference, reading: Reading) -> Iterator[Problem]:
    call_name, step = reading.block.labels[0], reading.steps[0]
    child = schemas.module.child(call_name)
    if child and not child.broken and step.name and step.name not in child.outputs:
        absent = AbsentAttribute(step, list(child.outputs), "not-in-object")
        why = module_calls.of_output(Inquiry(schemas), call_name, step.name)
        yield from _not_in_object(reference, absent, why)
    elif child is None and step.name and call_name not in schemas.module.local_calls:
        from tfdoctor.semantics.published import mismatches, uses

        use = uses.of_call(schemas.module, call_name)
        if use and (severity := mismatches.severity(use, "outputs", step.name)):
            why = module_calls.of_output(Inquiry(schemas), call_name, step.name)
            found = _not_in_object(reference, AbsentAttribute(step, (), "not-in-object"), why)
            yield from (problem._replace(severity=severity) for problem in found)


def _not_in_object(reference: Reference, absent: AbsentAttribute, why: Rejection | None) -> Iterator[Problem]:
    """In a branch or a loop, only a slip is worth a warning, unless evaluation finds that a run comes to it."""
    name = absent.step.name or ""
    detail = f'This object does not have an attribute named "{name}".'
    found = Problem("Unsupported attribute", detail, location=absent.step.location, facts=(why,))
    if evaluated.is_always_read(reference):
        yield found
    elif not is_forgiven(reference) and (near := spelling.nearest(name, absent.offered)) and near.slip:
        yield found._replace(severity="warning")
