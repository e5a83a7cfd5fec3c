"""Rewrite the argument or block `name` as kb/_upgrades describes for the `schema` or `upgrade` probe's key.

Where the block at this place does not set it, the old default is added.
"""

from tfdoctor.edits import items
from tfdoctor.edits.named import block_to_argument, replace_read
from tfdoctor.edits.rewriting import outline, settings, splitting
from tfdoctor.edits.rewriting.outline import Item, NotPossible
from tfdoctor.edits.rewriting.place import Place, is_overridden
from tfdoctor.edits.rewriting.state import StateBlocks
from tfdoctor.hcl import Attribute, Block
from tfdoctor.model import Edit
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.definition import Definition
from tfdoctor.schemas.rewrites import Rewrite
from tfdoctor.workspace import Engine, Site


def plan(site: Site, name: str, definition: Definition, engine: Engine | None = None) -> list[Edit]:
    record, item = definition.record, items.find(site, name)
    holder = item.parent if item else next(reversed(site.blocks), None)
    if not (record and record.parent and isinstance(holder, Block)):
        return []
    try:
        return _edits(StateBlocks(site.module, engine or Engine()), holder, item, record)
    except NotPossible:
        return []


def _edits(state: StateBlocks, holder: Block, written: Attribute | Block | None, record: NameRecord) -> list[Edit]:
    top = holder.lineage[0]
    whole = outline.of_block(top)
    place = Place(state.module, outline.counterpart(whole, holder), record.parent)
    item = place.body.items[list(holder.items).index(written)] if written else None
    rewrite = place.chosen(record.rewrites, item)
    if rewrite is None or (item is None and place.body.named(record.name)):
        return []
    if rewrite.split and record.parent:
        return splitting.edits(state, top, record.parent, rewrite.split.type)
    successor = place.child(rewrite.to)
    if isinstance(written, Block) and successor and record.latest.block and not successor.latest.block:
        return block_to_argument.as_argument(written, rewrite.to, Definition(successor))
    if item and not rewrite.is_rename and is_overridden(state.module, top):
        return []
    had, ignored = list(place.body.items), list[Edit]()
    for each, own in _going_together(place, item, rewrite):
        if each and (own.to or own.write) and (moved := place.child(each.name)):
            ignored += replace_read.in_ignore_changes(state.module, top, moved)
        settings.apply(place, each.name if each else record.name, each, own)
    if rewrite.flattens and not all(place.child(each.name) for each in place.body.items if each not in had):
        raise NotPossible
    return [*outline.edits(top, whole), *ignored]


def _going_together(place: Place, item: Item | None, rewrite: Rewrite) -> list[tuple[Item | None, Rewrite]]:
    """Settings that move into one block must move in one edit, or each would make that block."""
    target, is_inside, _ = rewrite.to.rpartition(".")
    if not (is_inside and target.strip("./")):
        return [(item, rewrite)]
    found: list[tuple[Item | None, Rewrite]] = []
    for each in place.body.items:
        record = place.child(each.name)
        own = place.chosen(record.rewrites, each) if record else None
        if own and not own.split and _first_block(own) == _first_block(rewrite):
            found.append((each, own))
    return found or [(item, rewrite)]


def _first_block(rewrite: Rewrite) -> str:
    return rewrite.to.replace("../", "/").partition(".")[0]
