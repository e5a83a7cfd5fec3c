"""A rejected argument or block, where the blocks around it are known."""

from collections.abc import Collection, Sequence

from tfdoctor.hcl import Attribute, Block
from tfdoctor.schemas import RESERVED, Form
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.rejections import by_history
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.semantics.rejections.rejection import Rejection


def of_item(inquiry: Inquiry, item: Attribute | Block) -> Rejection | None:
    """None if no schema covers the body that holds the item, or if every release accepts it there."""
    around = [node for node in item.ancestors() if isinstance(node, Block)][::-1]
    body = inquiry.schemas.inside(around)
    name, form = body.written(item)
    if len(around) == 1 and around[0].type == "module":
        from tfdoctor.semantics.rejections import module_calls

        return module_calls.of_input(inquiry, around[0].labels[0] if around[0].labels else "", name, form)
    if body.content:
        from tfdoctor import spelling

        if not spelling.nearest(name, body.parts[0].offers(form)):
            return Rejection("outside-content", name)
    meta_arguments = inquiry.schemas.inside(around[:1]).language if body.allows_dynamic else None
    is_providers = body.provider and body.provider.record.child(name)
    if meta_arguments and not is_providers and name in meta_arguments.offers(form):
        if len(around) > 1:
            return Rejection("meta-argument", name, certain=body.complete)
        if form == "dynamic":
            return Rejection("not-dynamic", name)
    neighbours = {body.written(each)[0] for each in around[-1].items} if around else set()
    return in_body(inquiry, body.parts, name, form, neighbours) if body.complete else None


def in_body(
    inquiry: Inquiry, schemas: Sequence[BlockSchema], name: str, form: Form, neighbours: Collection[str] = ()
) -> Rejection | None:
    """For a body that the schemas define, the main one being first. None if every release accepts the name there."""
    main = schemas[0]
    if any(schema.record.child(name) for schema in schemas):
        rejection = next(filter(None, (in_block(inquiry, schema, name, form) for schema in schemas)), None)
        return rejection and rejection._replace(owner=main.record)
    either_engine, run = inquiry.schemas.catalogue.core(None), inquiry.clues.run
    for schema in schemas:
        if schema.record.history.is_core and either_engine.record(f"{schema.record.key}.{name}"):
            certain = run is None or run.tool is not None
            return Rejection("other-tool", name, form, certain, main.record, releases=schema.releases)
    return by_history.of_unknown(schemas, name, form, neighbours)


def in_block(inquiry: Inquiry, schema: BlockSchema, name: str, form: Form) -> Rejection | None:
    """For a name that the block has in some release."""
    record, other_form = schema.record.child(name), bool(inquiry.clues.other_form)
    if record is None or record.latest.type == RESERVED:
        return None
    may_be_stale = inquiry.site is not None and record.history.name not in inquiry.loaded
    rejection = by_history.of_known(record, form, schema.constraint, other_form=other_form, may_be_stale=may_be_stale)
    return rejection and rejection._replace(form=form, owner=schema.record, releases=schema.releases)
