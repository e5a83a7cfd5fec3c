"""Names that a schema has: a required one that is missing, and one that is deprecated or cannot be set."""

from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.rejections import by_history
from tfdoctor.semantics.rejections.inquiry import Inquiry, names_in
from tfdoctor.semantics.rejections.rejection import Rejection
from tfdoctor.versions import Constraint


def required(holder: BlockSchema, name: str) -> Rejection | None:
    """Since and until when the block needs the name. None if it never did."""
    record, history = holder.record.child(name), holder.record.history
    needing = [release for release, shape in record.shapes.items() if shape.required] if record else []
    if record is None or not needing:
        return None
    optional = [release for release in holder.record.shapes if release not in needing]
    rejection = Rejection("required", name, owner=holder.record, releases=holder.releases, record=record)
    if optional and optional[0] < needing[0]:
        rejection = rejection._replace(change=history.change(needing[0], history.notes.added.get(record.key)))
    relaxed = next((history.change(release) for release in optional if release > needing[-1]), None)
    return rejection._replace(release=needing[-1], relaxed=relaxed)


def known(schema: BlockSchema | None) -> Rejection | None:
    """For the name that `schema` is of: when it goes, if it does, and what takes its place."""
    if schema is None:
        return None
    record = schema.record
    gone = by_history.of_known(record, "reference", Constraint.exactly(record.history.releases[-1]))
    rejection = (gone or Rejection("known", record.name, record=record))._replace(verdict="known", certain=True)
    return rejection._replace(owner=record.parent, releases=schema.releases, suggestion=record.new_name)


def of_missing(inquiry: Inquiry, path: str) -> Rejection | None:
    """For a required name as a log gives it, alone or after the blocks around it."""
    name, site = (names_in(path) or [path])[-1], inquiry.site
    here = inquiry.schemas.inside(site.blocks).parts if site else []
    return next(filter(None, (required(holder, name) for holder in here + _holders(inquiry, path))), None)


def of_argument(inquiry: Inquiry, path: str) -> Rejection | None:
    """For an argument or block as a log gives it, or the type of the failing resource."""
    if inquiry.provider_schema and path == inquiry.clues.resource_type:
        return known(inquiry.provider_schema)
    found = [each for holder in _holders(inquiry, path) if (each := holder.nested(names_in(path)[-1]))]
    deprecated = [each for each in found if any(shape.deprecated for shape in each.record.kinds)]
    return known(next(iter(deprecated or found), None))


def _holders(inquiry: Inquiry, path: str) -> list[BlockSchema]:
    """The blocks, anywhere in the failing one, in which a name has a path that ends so. Outermost first."""
    names = tuple(names_in(path))
    tops = (inquiry.provider_schema, inquiry.language_schema)
    holders = (holder for top in tops if top and names for holder in top.holders_of(names[-1]))
    return [holder for holder in holders if (*holder.record.path, names[-1])[-len(names) :] == names]
