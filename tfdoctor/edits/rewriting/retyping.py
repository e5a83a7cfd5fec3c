"""Gives a resource or data source the type that replaced its own, and keeps its real object."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.edits.rewriting import outline, settings, templates
from tfdoctor.edits.rewriting.outline import Nested, NotPossible
from tfdoctor.edits.rewriting.place import Place, is_overridden
from tfdoctor.edits.rewriting.state import StateBlocks
from tfdoctor.hcl import Block, Reference
from tfdoctor.model import Edit
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.rewrites import Rewrite


def edits(state: StateBlocks, block: Block, record: NameRecord, *, is_gone: bool) -> list[Edit]:
    """`is_gone` says that the release in use lacks the old type, and so cannot read it from the state to forget it."""
    module, changed = state.module, outline.of_block(block)
    place = Place(module, [changed], record)
    rewrite = place.chosen(record.rewrites, changed)
    if not (rewrite and rewrite.to) or is_overridden(module, block):
        raise NotPossible
    address = block.address.replace(block.labels[0], rewrite.to, 1)
    if address in module.resources:
        raise NotPossible
    added: list[Nested] = []
    if block.type == "resource" and rewrite.moved:
        added = [state.moving(block.address, address)]
    elif block.type == "resource":
        if is_gone or not rewrite.import_id or any(_mentions(each, block) for each in module.blocks_of("moved")):
            raise NotPossible
        identifier = templates.filled(rewrite.import_id, place.names(None))
        if "null" in identifier.replace("{", " ").replace("}", " ").split():
            raise NotPossible
        added = [state.forgetting(block.address), state.importing(address, changed, identifier)]
    settings.apply_all(place, rewrite.inside)
    changed.labels = f' "{rewrite.to}" "{block.labels[1]}"'
    text = "\n".join(f"\n{outline.written(each, step=outline.step_of(block))}" for each in added)
    below = [items.insertion_below(block, text)] if added else []
    return [*outline.edits(block, changed), *below, *_references(state, block, rewrite)]


def _mentions(holder: Block, block: Block) -> list[Reference]:
    names = tuple(block.address.split("."))
    return [each for each in holder.references if each.names[: len(names)] == names]


def _references(state: StateBlocks, block: Block, rewrite: Rewrite) -> Iterator[Edit]:
    """An earlier `moved` block keeps the old address, from which the new block then leads on."""
    length = len(block.address.split("."))
    for holder in (each for file in state.module.files for each in file.blocks if each.type != "moved"):
        for reference in _mentions(holder, block):
            if holder.file.is_json:
                raise NotPossible
            step = next((each for each in reference.steps[length - 1 :] if each.name), None)
            inner = rewrite.inside.get(step.name or "", ()) if step else ()
            if step and inner and inner[0].read:
                # After a splat the name is read from each element, and the new expression would get them all.
                if any(each.kind == "splat" and each.end <= step.start for each in reference.steps):
                    raise NotPossible
                holder_text = reference.text[: step.start - reference.start].replace(block.labels[0], rewrite.to, 1)
                text = templates.filled(inner[0].read, templates.standing_for({"here": holder_text}))
                yield Edit(step.segment.location(reference.start, step.end), templates.operand(text))
                continue
            yield Edit(reference.steps[0].name_location if length > 2 else reference.prefix_location(1), rewrite.to)
            if step and inner and inner[0].is_rename:
                yield Edit(step.name_location, inner[0].to)
