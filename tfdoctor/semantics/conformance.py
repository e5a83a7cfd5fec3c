"""Compares a module with its schemas. It reports only what every release that may be in use rejects.

Each problem is in the engine's own words, and one about a name carries the `Rejection` that says why. What is let
through only because the history lacks a provider or a release is added to `ModuleSchemas.gaps`.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from tfdoctor.hcl import Attribute, Block, Literal
from tfdoctor.model import Location, Problem
from tfdoctor.schemas import Form
from tfdoctor.semantics import attribute_conformance, evaluated
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.gaps import Gap
from tfdoctor.semantics.module_schemas import BodySchema, ModuleSchemas, subject_of
from tfdoctor.semantics.rejections import by_history, in_source, resource_types
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.semantics.rejections.rejection import Rejection

_INVALID_TYPE = {
    "resource": ("Invalid resource type", "resource type"),
    "data": ("Invalid data source", "data source"),
    "ephemeral": ("Invalid ephemeral resource", "ephemeral resource"),
}


def problems(schemas: ModuleSchemas) -> Iterator[Problem]:
    """All but those in the arguments of module calls, which no provider's release changes."""
    if not schemas.apply:
        return
    module = schemas.module
    for block in module.blocks:
        # The engine drops a provider that nothing uses, without reading its block.
        if block.type != "provider" or module.may_use_provider(module.provider_name(block)):
            yield from _top_level(schemas, block)
    for file in module.files:
        for attribute in () if file.broken else file.attributes.values():
            yield from _item(schemas, schemas.top, attribute, ())
    yield from attribute_conformance.problems(schemas)


def _top_level(schemas: ModuleSchemas, block: Block) -> list[Problem]:
    """In an editor, a block that has passed under the same releases is not read again until its text changes."""
    served = _served_by_providers(block)
    in_use = (schemas.engine, *map(schemas.provider, served))
    conditions = (__name__, *[(each.history, each.constraint) for each in in_use])
    if conditions in block.derived:
        return []
    known = len(schemas.gaps)
    for each, releases in zip(served, in_use[1:], strict=True):
        if not releases.is_indexed and (each.items or each.type != "provider"):
            schemas.gaps.append(Gap.of_block(releases, each))
    found = list(_item(schemas, schemas.top, block, ()))
    if not found and len(schemas.gaps) == known:
        block.derived[conditions] = "passed"
    return found


@evaluated.per_block
def _served_by_providers(block: Block) -> list[Block]:
    return [each for each in (block.blocks if block.type == "check" else [block]) if subject_of(each)]


def _item(
    schemas: ModuleSchemas, body: BodySchema, item: Attribute | Block, neighbours: Collection[str]
) -> Iterator[Problem]:
    if isinstance(item, Block) and item.broken:
        return
    name, form = body.written(item)
    if item.file.is_json and name in ("//", "dynamic"):
        return
    if body.complete and _is_rejected(body, name, form, neighbours):
        yield unsupported(schemas, item, name, form)
        return
    if body.provider and (by_history.is_in_doubt(body.parts, name, form) or _is_opaque(body.provider, name, form)):
        schemas.let_through(body.provider.releases, item, name)
    if isinstance(item, Attribute):
        yield from _read_only(schemas, body.provider, item)
    elif body.language and name in _INVALID_TYPE and (invalid := _invalid_type(schemas, item)):
        yield invalid
    elif body.language and (known := body.language.record.child(name)) and known.latest.type == "arguments":
        for block in item.blocks:
            yield _problem(f'Unexpected "{block.type}" block', "Blocks are not allowed here.", block.type_location)
    elif (inner := schemas.enter(body, item)).parts:
        yield from _contents(schemas, inner, item)


def _takes_any_value(schema: BlockSchema, name: str) -> bool:
    """It is beyond doubt an argument that may be set, as nearly all that are written are."""
    child = schema.record.child(name)
    shapes = child.possible(schema.window) if child else {None}
    is_argument = all(shape and shape.accepts("argument") and not shape.read_only for shape in shapes)
    return bool(child and is_argument and not child.is_in_doubt(schema.window, "argument"))


def _is_opaque(schema: BlockSchema, name: str, form: Form) -> bool:
    """It is a block of which no indexed release tells the contents."""
    child = schema.record.child(name) if form in ("block", "dynamic") else None
    return child is not None and child.latest.accepts_any


def _is_rejected(body: BodySchema, name: str, form: Form, neighbours: Collection[str]) -> bool:
    if form != "dynamic":
        return by_history.rejects(body.parts, name, form, neighbours)
    if body.provider is None:
        return False
    # `dynamic` makes only a provider's blocks, never `lifecycle` or `provisioner`.
    is_meta = body.language and body.language.record.child(name) and not body.provider.record.child(name)
    return bool(is_meta) or by_history.rejects([body.provider], name, form, neighbours)


def _contents(schemas: ModuleSchemas, body: BodySchema, block: Block) -> Iterator[Problem]:
    written = [body.written(item) for item in block.items]
    names = {name for name, _ in written}
    for item, (name, form) in zip(block.items, written, strict=True):
        if form != "argument" or not body.parts or not body.parts[0].answer(_takes_any_value, name):
            yield from _item(schemas, body, item, names)
    # A provider's required arguments can come from the environment, and an override gives only what it changes.
    top = block.lineage[0]
    if top.type == "provider" or (block is top and block.file.is_override):
        return
    for schema in body.parts:
        for child in schema.record.ever_required:
            shapes = [] if child.name in names else schema.shapes_of(child.name)
            if not shapes or not all(shape.required for shape in shapes):
                continue
            if _may_be_optional(body, schema, names):
                schemas.let_through(schema.releases, block, child.name)
            elif not child.latest.block:
                yield missing(block, child.name, by_history.of_required(schema, child.name))
            elif not block.file.is_json:
                detail, why = (
                    f'At least 1 "{child.name}" blocks are required.',
                    by_history.of_required(schema, child.name),
                )
                yield _problem(f"Insufficient {child.name} blocks", detail, block.header_location, why)
    if body.provider and len(names) < len(written):
        yield from _surplus(schemas, body.provider, block, Counter(name for name, form in written if form == "block"))


def _may_be_optional(body: BodySchema, schema: BlockSchema, written: Collection[str]) -> bool:
    """A newer release may have made a required name optional, which as a rule comes with a new name to use instead."""
    has_new_name = any(not any(part.record.child(each) for part in body.parts) for each in written)
    return schema.window.open and (has_new_name or schema.constraint.lowest > schema.record.history.releases[-1])


def _surplus(schemas: ModuleSchemas, schema: BlockSchema, block: Block, counts: Counter[str]) -> Iterator[Problem]:
    for name, count in counts.items():
        shapes = schema.shapes_of(name) if count > 1 else []
        if shapes and all(shape.block and 0 < shape.most < count for shape in shapes):
            most = max(shape.most for shape in shapes)
            location = block.blocks_of(name)[most].type_location
            if schema.window.open:
                schemas.let_through(schema.releases, block.blocks_of(name)[most], name)
            elif shapes[-1].type == "single":
                yield _problem(f"Duplicate {name} block", f'Only one block of type "{name}" is allowed.', location)
            else:
                yield _problem(f"Too many {name} blocks", f'No more than {most} "{name}" blocks are allowed', location)


def _read_only(schemas: ModuleSchemas, schema: BlockSchema | None, attribute: Attribute) -> Iterator[Problem]:
    """Only a literal is certain to be rejected: any other value may be null."""
    value = attribute.value
    if schema and isinstance(value, Literal) and value.value is not None and not schema.record.latest.either:
        shapes = schema.shapes_of(attribute.name)
        is_read_only = shapes and all(shape.read_only for shape in shapes)
        if is_read_only and schema.window.open:
            schemas.let_through(schema.releases, attribute, attribute.name)
        elif is_read_only:
            detail = f'Can\'t configure a value for "{attribute.name}": its value will be decided automatically.'
            why = by_history.future(schema.nested(attribute.name))
            yield _problem("Value for unconfigurable attribute", detail, attribute.name_location, why)


def _invalid_type(schemas: ModuleSchemas, block: Block) -> Problem | None:
    key = subject_of(block)
    if key is None or len(block.labels) != 2:
        return None
    name, releases = block.labels[0], schemas.provider(block)
    history = releases.history and releases.history.about(key)
    if history is None or (window := history.window(releases.constraint)).foreign:
        schemas.let_through(releases, block, name)
        return None
    record = history.subject(key)
    if record and record.exists(window):
        if record.is_in_doubt(window, "reference"):
            schemas.let_through(releases, block, name)
        return None
    why = resource_types.of_type(Inquiry(schemas), releases, name, key)
    # A release outside the index may have any new type, but not one that differs from an old one by a slip.
    if record is None and window.open and not why.is_slip:
        schemas.let_through(releases, block, name)
        return None
    summary, noun = _INVALID_TYPE[block.type]
    source = "terraform.io/builtin/terraform" if history.is_core else releases.selection.source
    detail = f'The provider {source} does not support {noun} "{name}".'
    return _problem(summary, detail, block.label_nodes[0].location, why)


def _problem(summary: str, detail: str, location: Location, rejection: Rejection | None = None) -> Problem:
    return Problem(summary, detail, location=location, facts=(rejection,) if rejection else ())


def unsupported(schemas: ModuleSchemas, item: Attribute | Block, name: str, form: Form) -> Problem:
    """For an item that its body does not take."""
    why = in_source.of_item(Inquiry(schemas), item)
    if isinstance(item, Block):
        location = item.label_nodes[0].location if form == "dynamic" else item.type_location
        return _problem("Unsupported block type", f'Blocks of type "{name}" are not expected here.', location, why)
    if item.file.is_json:
        detail = f'No argument or block type is named "{name}".'
        return _problem("Extraneous JSON object property", detail, item.name_location, why)
    return _problem(
        "Unsupported argument", f'An argument named "{name}" is not expected here.', item.name_location, why
    )


def missing(block: Block, name: str, why: Rejection | None) -> Problem:
    detail = f'The argument "{name}" is required, but no definition was found.'
    # For JSON the engine names the closing brace.
    place = block.segment.location(block.end - 1, block.end) if block.file.is_json else block.header_location
    return _problem("Missing required argument", detail, place, why)
