"""What a schema history says of a name: whether it is certain to be rejected, and given that it was, why."""

from collections.abc import Collection, Sequence

from tfdoctor.schemas import Change, Form, History, NameRecord, core
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.rejections.rejection import Rejection, Verdict
from tfdoctor.versions import Constraint, Version


def rejects(schemas: Sequence[BlockSchema], name: str, form: Form, neighbours: Collection[str] = ()) -> bool:
    """Whether every release that may be in use rejects the name, in a body that the schemas define in full.

    `neighbours` are the names that the body already holds. To ask about reading an attribute, the form is `reference`.
    """
    for schema in schemas:
        if schema.answer(_may_accept, name, form):
            return False
    if any(schema.record.child(name) for schema in schemas) or not any(schema.window.open for schema in schemas):
        return True
    # A release outside the index may have any new name, but not one that differs from an old one by a slip.
    return of_unknown(schemas, name, form, neighbours).is_slip


def is_in_doubt(schemas: Sequence[BlockSchema], name: str, form: Form) -> bool:
    """For a name that `rejects` lets through: whether only a release that is not indexed could accept it."""
    for schema in schemas:
        if schema.answer(_is_beyond_doubt, name, form):
            return False
    # The doubt about a block stands for all that it holds.
    return not schemas[0].record.is_in_doubt(schemas[0].window, "reference")


def _is_beyond_doubt(schema: BlockSchema, name: str, form: Form) -> bool:
    child = schema.record.child(name)
    return child is not None and not child.is_in_doubt(schema.window, form)


def _may_accept(schema: BlockSchema, name: str, form: Form) -> bool:
    window, child = schema.window, schema.record.child(name)
    return window.foreign or bool(child and any(shape and shape.accepts(form) for shape in child.possible(window)))


def of_known(
    record: NameRecord, form: Form, constraint: Constraint, *, other_form: bool = False, may_be_stale: bool = False
) -> Rejection | None:
    """For a name that some release has. None if all that may be in use accept it.

    `other_form` says that the release which ran is known to have the name, but not in this form. `may_be_stale` says
    that the constraint is the workspace's and not the run's: if it accepts the name, some other release ran.
    """
    history, window = record.history, record.history.window(constraint)
    decoding = [release for release, shape in record.shapes.items() if shape.accepts(form)]
    accepting = [release for release in decoding if form == "reference" or not record.shapes[release].read_only]
    if not accepting:
        return _never_in_this_form(record, form, constraint, other_form)
    suspects = [release for release in window.releases if release not in decoding]
    if record.parent and not constraint.exact:
        suspects = [release for release in suspects if release in record.parent.shapes]
    if other_form or None not in record.possible(window):
        suspects = [release for release in suspects if release in record.shapes]
    if not suspects:
        if (rejection := _outside_index(record, constraint)) or not may_be_stale:
            return rejection
        rejection = of_known(record, form, Constraint(), other_form=other_form)
        return rejection and rejection._replace(certain=False)
    ran = suspects[-1]
    earlier, later = [each for each in accepting if each < ran], [each for each in accepting if each > ran]
    certain = not any(suspects[0] < each < ran for each in accepting)
    if later:
        change = history.change(later[0], history.notes.added(record.key))
        if ran in record.shapes:
            return _about(record, "newer-form", ran, change, certain)
        return _added(record, later[0], change, certain)._replace(suggestion=record.earlier_name(window, form))
    first_without = next(release for release in history.releases if release > earlier[-1])
    # A later release may give a flattened block's name to an argument that has nothing to do with its settings.
    if ran in record.shapes and not (record.replacement and record.replacement.flattens):
        verdict: Verdict = "became-block" if form == "argument" else "became-argument"
        return _about(record, verdict, ran, history.change(first_without), certain)
    return _removed(record, earlier[-1], history.change(first_without, history.notes.removed(record.key)), certain)


def _never_in_this_form(record: NameRecord, form: Form, constraint: Constraint, other_form: bool) -> Rejection:
    """The form is what is wrong, unless the release that ran lacks the name altogether."""
    window = record.history.window(constraint)
    absent = not record.exists(window)
    gone = bool(window.releases) and max(record.shapes) < window.releases[-1]
    if not other_form and (gone or absent) and (rejection := of_known(record, "reference", constraint)):
        return rejection._replace(certain=rejection.certain and absent)
    release = max((each for each in window.releases if each in record.shapes), default=max(record.shapes))
    if record.shapes[release].read_only:
        return _about(record, "read-only", release)
    return _about(record, "is-block" if form == "argument" else "is-argument", release)


def _outside_index(record: NameRecord, constraint: Constraint) -> Rejection | None:
    """A name that the indexed releases accept can still be missing from an older or a newer one."""
    first, last = record.history.releases[0], record.history.releases[-1]
    if constraint.limit and constraint.limit <= first:
        return _added(record, first, Change(first, exact=False), certain=True)
    removed = record.history.notes.removed(record.key)
    if removed and removed > last and (constraint.limit is None or constraint.limit > removed):
        return _removed(record, last, Change(removed, exact=True), constraint.lowest >= removed)
    return None


def _added(record: NameRecord, first: Version, change: Change, certain: bool) -> Rejection:
    return _about(record, "tool-too-old" if record.history.is_core else "added-later", first, change, certain)


def _removed(record: NameRecord, last: Version, change: Change, certain: bool) -> Rejection:
    rejection = _about(record, "renamed" if record.new_name else "removed", last, change, certain)
    return rejection._replace(suggestion=record.new_name)


def _about(
    record: NameRecord, verdict: Verdict, release: Version, change: Change | None = None, certain: bool = True
) -> Rejection:
    return Rejection(verdict, record.name, certain=certain, record=record, release=release, change=change)


def of_required(holder: BlockSchema, name: str) -> Rejection | None:
    """Since and until when the block needs the name. None if it never did."""
    record, history = holder.record.child(name), holder.record.history
    needing = [release for release, shape in record.shapes.items() if shape.required] if record else []
    if record is None or not needing:
        return None
    optional = [release for release in holder.record.shapes if release not in needing]
    rejection = Rejection("required", name, owner=holder.record, releases=holder.releases, record=record)
    if optional and optional[0] < needing[0]:
        rejection = rejection._replace(change=history.change(needing[0], history.notes.added(record.key)))
    relaxed = next((history.change(release) for release in optional if release > needing[-1]), None)
    return rejection._replace(release=needing[-1], relaxed=relaxed)


def future(schema: BlockSchema | None) -> Rejection | None:
    """For the name that `schema` is of: when it goes, if it does, and what takes its place."""
    if schema is None:
        return None
    record = schema.record
    gone = of_known(record, "reference", Constraint.exactly(record.history.releases[-1]))
    rejection = (gone or Rejection("known", record.name, record=record))._replace(verdict="known", certain=True)
    rejection = rejection._replace(relaxed=_became_settable(schema))
    return rejection._replace(owner=record.parent, releases=schema.releases, suggestion=record.new_name)


def _became_settable(schema: BlockSchema) -> Change | None:
    """For an attribute that is read-only in a release that may be in use, and an argument in all that follow."""
    shapes = schema.record.shapes
    computing = [release for release, shape in shapes.items() if shape.read_only]
    if set(computing).isdisjoint(schema.window.releases):
        return None
    return next((schema.record.history.change(release) for release in shapes if release > computing[-1]), None)


def of_unknown(schemas: Sequence[BlockSchema], name: str, form: Form, neighbours: Collection[str] = ()) -> Rejection:
    """For a name that no release has in any of a body's schemas, of which the main one is first."""
    from tfdoctor import spelling

    main = schemas[0]
    base = Rejection("unknown", name, form, not main.window.open, main.record, releases=main.releases)
    for schema in schemas:
        if noted := from_notes(schema.record.history, f"{schema.record.key}.{name}", base):
            return noted
    offered = {each: schema for schema in reversed(schemas) for each in schema.offers(form) if each not in neighbours}
    near = spelling.nearest(name, offered)
    places = [(found, schema.releases) for schema in schemas for found in _elsewhere(schema, name, form)]
    for found, releases in places:
        # A plain word such as `name` or `enabled` is found somewhere in most resources, and proves little.
        if "_" in name or _always_needed(found) or found.history.is_core:
            # The level may be right and the name wrong, if this block has one like it for the same type of value.
            own = [offered[each].record.child(each) for each in offered if spelling.differ_by_a_word(name, each)]
            alike = [each.name for each in own if each and each.latest.type == found.latest.type]
            base = base._replace(record=found, releases=releases, similar=[near.name] if near else alike)
            certain = base.certain and len(places) == 1 and "_" in name and not base.similar
            return base._replace(verdict="wrong-level", certain=certain)
    if near and (meant := offered[near.name].nested(near.name)):
        release = max((each for each in meant.window.releases if each in meant.record.shapes), default=None)
        base = base._replace(releases=meant.releases, record=meant.record, release=release)
        return base._replace(verdict="misspelt", certain=near.slip, suggestion=near.name)
    twin = in_other_mode(main.record.history, f"{main.record.key}.{name}")
    if twin and twin.latest.is_usable(form):
        return base._replace(verdict="other-mode", certain=False, record=twin)
    base = base._replace(record=places[0][0] if places else None, similar=spelling.related(name, main.offers(form)))
    if not main.record.history.is_core:
        return base
    verdict: Verdict = "top-level" if main.record.key == core.FILE else "not-in-language"
    return base._replace(verdict=verdict, offered=[each for each in main.offers(form) if each != "_"])


def from_notes(history: History, key: str, base: Rejection) -> Rejection | None:
    """For a name that no release has, but that kb/_providers knows."""
    beta = history.in_beta(key)
    if beta and beta.exists(beta.history.window(base.releases.constraint if base.releases else Constraint())):
        return base._replace(verdict="beta-only", certain=True)
    advice = history.notes.advice.get(key)
    return base._replace(verdict="mistaken", certain=True, advice=advice) if advice else None


def in_other_mode(history: History, key: str) -> NameRecord | None:
    """The same path in the data source of a resource, or in the resource of a data source."""
    return history.record(key.removeprefix("data.") if key.startswith("data.") else f"data.{key}")


def _always_needed(record: NameRecord) -> bool:
    """It is required, or the block that holds it is."""
    return bool(record.parent and record.parent.latest.required) or (len(record.path) == 1 and record.latest.required)


def _elsewhere(schema: BlockSchema, name: str, form: Form) -> list[NameRecord]:
    """The other places in the same top-level block that take the name: enclosing blocks first, then the nearest."""
    here = schema.record
    above = [here]
    while above[-1].parent:
        above.append(above[-1].parent)
    if here.history.is_core:
        # Several of the language's blocks share names, and the largest of them is the usual home.
        others = sorted(here.holders(), key=lambda holder: (len(holder.path), -len(holder.names)))
    else:
        others = [*here.holders(), *above[-1].holders()]
    found = (child for holder in [*above[1:], *others] if holder is not here and (child := holder.child(name)))
    return [
        child
        for child in dict.fromkeys(found)
        if any(shape and shape.accepts(form) and shape.is_usable(form) for shape in child.possible(schema.window))
    ]
