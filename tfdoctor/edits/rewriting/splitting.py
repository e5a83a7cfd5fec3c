"""Moves the settings of a resource that became resources of their own."""

import contextlib
import copy
import re
from collections.abc import Sequence

from tfdoctor.edits import items
from tfdoctor.edits.rewriting import outline, settings, templates
from tfdoctor.edits.rewriting.outline import Assignment, Item, Nested, NotPossible
from tfdoctor.edits.rewriting.place import Place, is_overridden
from tfdoctor.edits.rewriting.state import StateBlocks
from tfdoctor.edits.rewriting.templates import operand
from tfdoctor.hcl import Block, Conditional, Reference
from tfdoctor.model import Edit
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.rewrites import Rewrite, Split
from tfdoctor.semantics.upgrades.reads import ignore_lists
from tfdoctor.semantics.upgrades.unplanned import waits_for_apply

_Member = tuple[Item, Rewrite]


def edits(state: StateBlocks, resource: Block, record: NameRecord, wanted: str) -> list[Edit]:
    """All the settings that can move do so together, since one new resource may wait for another.

    `wanted` is the type that must be among the new resources.
    """
    module, rest = state.module, outline.of_block(resource)
    if resource.type != "resource" or is_overridden(module, resource):
        raise NotPossible
    made: dict[str, list[Nested]] = {}
    for type_name in _members(Place(module, [rest], record)):
        draft = copy.deepcopy(rest)
        with contextlib.suppress(NotPossible):
            made[type_name] = _split_off(state, resource, Place(module, [draft], record), type_name, list(made))
            rest = draft
    if wanted not in made:
        raise NotPossible
    step, end = outline.step_of(resource), resource.location.last_line
    text = "".join(f"\n\n{outline.written(block, step=step)}" for blocks in made.values() for block in blocks)
    if text and "".join(resource.file.lines[end : end + 1]).strip():
        text += "\n"
    return [*outline.edits(resource, rest), *([items.insertion_below(resource, text[1:])] if text else [])]


def _members(place: Place) -> dict[str, list[_Member]]:
    """The settings that move, by the type that takes them. A type comes after the one that it waits for."""
    found = []
    for item in place.body.items:
        child = place.child(item.name)
        if child and (rewrite := place.chosen(child.rewrites, item)) and rewrite.split:
            found.append((rewrite.split, item, rewrite))
    grouped: dict[str, list[_Member]] = {}
    for split, item, rewrite in sorted(found, key=lambda each: bool(each[0].after)):
        grouped.setdefault(split.type, []).append((item, rewrite))
    return grouped


def _split_off(state: StateBlocks, old: Block, place: Place, type_name: str, made: Sequence[str]) -> list[Nested]:
    """Takes the settings for one type out of the outline, and returns the top-level blocks that replace them."""
    name, members = old.labels[1], _members(place)[type_name]
    first, split = members[0][1], members[0][1].split
    assert split
    if any(rewrite.split != split for _, rewrite in members) or _is_managed_elsewhere(place, old, split):
        raise NotPossible
    conditions = [settings.presence(place, item, rewrite) for item, rewrite in members]
    if set(conditions) == {"false"}:
        for item, _ in members:
            place.body.remove(item)
        return []
    condition = "" if None in conditions else outline.any_of([each for each in conditions if each and each != "false"])
    if condition and waits_for_apply(place.module, templates.parsed(condition)):
        raise NotPossible
    key = "[count.index]" if "count" in old.attributes else "[each.key]" if "for_each" in old.attributes else ""
    names = _names(place, members[0][0], old.address + key)
    identifier = first.import_id and templates.filled(
        first.import_id, _names(place, members[0][0], old.address + key, literal=True)
    )
    start = settings.instantiated(place, split.start.replace("NAME", name), names)
    new = Nested("resource", start, labels=f' "{type_name}" "{name}"')
    for item, _ in members:
        place.body.replace(item, [])
        new.append(outline.unaligned(item))
    for item in outline.of_text(split.leave):
        _leave(place, item, condition)
    for item, rewrite in members:
        if (plain := rewrite._replace(split=None)).changes_what_is_written:
            settings.apply(place._replace(chain=[new], known=condition), item.name, item, plain)
    _add_meta_arguments(place.body, new, condition)
    if split.after in made or f"{split.after}.{name}" in place.module.resources:
        new.items.append(Assignment("depends_on", f"[{split.after}.{name}]", above=[""]))
    blocks = [*_beside(split, name, place.body.value("provider")), new]
    try:
        return [*blocks, state.importing(f"{type_name}.{name}", new, identifier or "null")]
    except NotPossible:
        if split.overwrites:
            return blocks
        raise


def _beside(split: Split, name: str, provider: str | None) -> list[Nested]:
    """What the new resource reads must come from the same account as it."""
    blocks = [each for each in outline.of_text(split.beside.replace("NAME", name)) if isinstance(each, Nested)]
    if provider:
        for block in blocks:
            block.append(Assignment("provider", provider))
    return blocks


def _names(place: Place, item: Item, instance: str, *, literal: bool = False) -> templates.Names:
    """Adds `self`. With `literal`, `self.NAME` is the string that the resource gives it, if it gives one."""
    others = place.names(item)

    def names(written: tuple[str, ...]) -> tuple[int, str] | None:
        if written[0] != "self":
            return others(written)
        given = place.body.value(written[1]) if literal and written[1:] else None
        return (2, given) if given and templates.parsed(given).string else (1, instance)

    return names


def _is_managed_elsewhere(place: Place, old: Block, split: Split) -> bool:
    """By a resource of the new type that is there already, or outside Terraform, as `ignore_changes` suggests."""
    for block in place.module.blocks_of("resource"):
        if block.labels[:1] == (split.type,):
            link = next((block.value(item.name) for item in outline.of_text(split.start)), None)
            reads_it = link and any(".".join(each.names[:2]) == old.address for each in link.find(Reference))
            names_it = link and any(link.text == each.value.text for each in old.attributes.values())
            if reads_it or names_it or block.labels[1:] == old.labels[1:]:
                return True
    ignored = {name for each in ignore_lists(old) for name in re.findall(r"\w+", each.value.text)}
    # The new resource takes charge of all its settings, also of one that is ignored and not written.
    rewrites = (rewrite for child in filter(None, map(place.child, ignored)) for rewrite in child.rewrites)
    return "all" in ignored or any(each.split and each.split.type == split.type for each in rewrites)


def _leave(place: Place, item: Item, condition: str) -> None:
    if isinstance(item, Assignment) and condition:
        item.value = f"{condition} ? {item.value} : null"
    if not place.body.named(item.name):
        place.body.append(item)


def _add_meta_arguments(old: Nested, new: Nested, condition: str) -> None:
    """It gets an instance for each of the old resource's that has the setting."""
    count, for_each = old.value("count"), old.value("for_each")
    if condition and for_each:
        key, value = (templates.loop_variable(each, templates.parsed(condition)) for each in ("key", "value"))
        test = templates.filled(condition, templates.standing_for({"each.key": key, "each.value": value}))
        for_each = f"{{ for {key}, {value} in {operand(for_each)} : {key} => {value} if {test} }}"
    elif condition and "count.index" in condition:
        # The instances that are left would not have the indices of the old resource's.
        raise NotPossible
    elif condition:
        count = _count_if(condition, count or "1")
    given = {"count": count, "for_each": for_each, "provider": old.value("provider")}
    meta = [Assignment(name, value) for name, value in given.items() if value]
    if meta and new.items:
        new.items[0].above = ["", *filter(None, new.items[0].above)]
    new.items[:0] = meta


def _count_if(condition: str, count: str) -> str:
    """A setting was not evaluated while the count was 0, so a condition that looks inside a value waits for it."""
    written = templates.parsed(count).unwrapped
    looks_inside = any(len(each.steps) > 1 for each in templates.parsed(condition).find(Reference))
    if not (looks_inside and written.find(Reference)):
        return f"{condition} ? {operand(count)} : 0"
    if isinstance(written, Conditional) and written.otherwise.text == "0" and "\n" not in written.text:
        return f"{written.condition.text} ? ({condition} ? {operand(written.then.text)} : 0) : 0"
    return f"{operand(count)} > 0 ? ({condition} ? {operand(count)} : 0) : 0"
