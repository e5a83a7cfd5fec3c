"""Compares a module's blocks with their schemas. It reports only what every release that may be in use rejects."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from tfdoctor.checks.levels import SUBJECT_PREFIXES, Level, Levels, subject, written
from tfdoctor.hcl import Attribute, Block, Literal
from tfdoctor.model import Location, Problem
from tfdoctor.schemas import Form, NameRecord, Shape, verdicts
from tfdoctor.schemas.verdicts import Scope

_KINDS = {
    "resource": ("Invalid resource type", "resource type"),
    "data": ("Invalid data source", "data source"),
    "ephemeral": ("Invalid ephemeral resource", "ephemeral resource"),
}


def problems(levels: Levels) -> Iterator[Problem]:
    module = levels.module
    if predates_schemas(levels):
        return
    used = {module.provider_name(block) for block in module.resources.values()}
    for block in module.blocks:
        # The engine drops a provider that nothing uses, without reading its block.
        unused = block.type == "provider" and not module.calls and module.provider_name(block) not in used
        if not unused:
            yield from _top_level(levels, block)
    for file in module.files:
        for attribute in () if file.broken else file.attributes.values():
            yield from _item(levels, levels.top, attribute, ())


def _top_level(levels: Levels, block: Block) -> list[Problem]:
    """In an editor, a block that has passed under the same releases is not read again until its text changes."""
    served = [each for each in (block.blocks if block.type == "check" else [block]) if subject(each)]
    conditions = (
        __name__,
        *((each.history, each.constraint) for each in (levels.engine, *map(levels.provider, served))),
    )
    found = [] if conditions in block.derived else list(_item(levels, levels.top, block, ()))
    if not found:
        block.derived[conditions] = "passed"
    return found


def predates_schemas(levels: Levels) -> bool:
    """Whether the module is for Terraform 0.11, to which blocks and arguments were interchangeable."""
    return levels.dialect.predates("first-class-expressions")


def rejects(scopes: Sequence[Scope], name: str, form: Form, neighbours: Collection[str] = ()) -> bool:
    """Whether the name is certain to be rejected in a body that the scopes define in full."""
    for scope in scopes:
        if _may_accept(scope, name, form):
            return False
    known = any(scope.item.child(name) for scope in scopes)
    if known or not any(scope.item.history.window(scope.constraint).open for scope in scopes):
        return True
    # Outside the index a new name is always possible, but not one that differs from an old one by a slip.
    verdict = verdicts.of_unknown(scopes, name, form, neighbours)
    return verdict.kind == "misspelt" and verdict.certain


@lru_cache(maxsize=4096)
def _may_accept(scope: Scope, name: str, form: Form) -> bool:
    window, child = scope.item.history.window(scope.constraint), scope.item.child(name)
    return window.foreign or bool(child and any(shape and shape.accepts(form) for shape in child.possible(window)))


def unsupported(item: Attribute | Block, name: str, form: Form) -> Problem:
    """The engine's own words for an item that a body does not take."""
    if isinstance(item, Block):
        location = item.label_nodes[0].location if form == "dynamic" else item.type_location
        return _problem("Unsupported block type", f'Blocks of type "{name}" are not expected here.', location)
    if item.file.is_json:
        detail = f'No argument or block type is named "{name}".'
        return _problem("Extraneous JSON object property", detail, item.name_location)
    return _problem("Unsupported argument", f'An argument named "{name}" is not expected here.', item.name_location)


def missing(block: Block, name: str) -> Problem:
    detail = f'The argument "{name}" is required, but no definition was found.'
    # For JSON the engine names the closing brace.
    place = block.segment.location(block.end - 1, block.end) if block.file.is_json else block.header_location
    return _problem("Missing required argument", detail, place)


def _unexpected(block: Block) -> Problem:
    return _problem(f'Unexpected "{block.type}" block', "Blocks are not allowed here.", block.type_location)


def _problem(summary: str, detail: str, location: Location) -> Problem:
    return Problem(summary, detail, kind="check", location=location)


def _item(levels: Levels, level: Level, item: Attribute | Block, neighbours: Collection[str]) -> Iterator[Problem]:
    if isinstance(item, Block) and item.broken:
        return
    name, form = written(item, level)
    if item.file.is_json and name in ("//", "dynamic"):
        return
    if level.complete and _is_rejected(level, name, form, neighbours):
        yield unsupported(item, name, form)
    elif isinstance(item, Attribute):
        yield from _read_only(level, item)
    elif level.language and name in SUBJECT_PREFIXES and (problem := _invalid_type(levels, item)):
        yield problem
    elif level.language and (known := level.language.item.child(name)) and known.latest.type == "arguments":
        yield from map(_unexpected, item.blocks)
    else:
        inner = levels.enter(level, item)
        if inner.scopes:
            yield from _body(levels, inner, item)


def _is_rejected(level: Level, name: str, form: Form, neighbours: Collection[str]) -> bool:
    if form != "dynamic":
        return rejects(level.scopes, name, form, neighbours)
    # `dynamic` makes only a provider's blocks, never `lifecycle` or `provisioner`.
    if level.own and level.language and level.language.item.child(name) and not level.own.item.child(name):
        return True
    return level.own is not None and rejects([level.own], name, form, neighbours)


def _body(levels: Levels, level: Level, block: Block) -> Iterator[Problem]:
    forms = [written(item, level) for item in block.items]
    names = {name for name, _ in forms}
    for item in block.items:
        yield from _item(levels, level, item, names)
    # A provider's required arguments can come from the environment, and an override gives only what it changes.
    top = block.lineage[0]
    if top.type == "provider" or (block is top and block.file.is_override):
        return
    for scope in level.scopes:
        for child in scope.item.ever_required:
            if child.name not in names and _is_required(level, scope, child, names):
                if not child.latest.block:
                    yield missing(block, child.name)
                elif not block.file.is_json:
                    detail = f'At least 1 "{child.name}" blocks are required.'
                    yield _problem(f"Insufficient {child.name} blocks", detail, block.header_location)
    if level.own and len(names) < len(forms):
        yield from _surplus(level.own, block, Counter(name for name, form in forms if form == "block"))


def shapes_of(scope: Scope, name: str) -> list[Shape]:
    """What the name is in each release that may be in use. Empty if one lacks it, or if the index cannot say."""
    child, window = scope.item.child(name), scope.item.history.window(scope.constraint)
    if child is None or window.foreign:
        return []
    shapes = [child.shapes.get(release) for release in window.releases if release in scope.item.shapes]
    return [] if None in shapes else [shape for shape in shapes if shape]


def _is_required(level: Level, scope: Scope, child: NameRecord, names: Collection[str]) -> bool:
    shapes = shapes_of(scope, child.name)
    if not shapes or not all(shape.required for shape in shapes):
        return False
    # A newer release may have made it optional, which as a rule comes with a new name to use instead.
    history = scope.item.history
    strangers = any(not any(each.item.child(name) for each in level.scopes) for name in names)
    return not (history.window(scope.constraint).open and (strangers or scope.constraint.lowest > history.releases[-1]))


def _surplus(scope: Scope, block: Block, counts: Counter[str]) -> Iterator[Problem]:
    for name, count in counts.items():
        shapes = shapes_of(scope, name) if count > 1 and not scope.item.history.window(scope.constraint).open else []
        if shapes and all(shape.block and 0 < shape.most < count for shape in shapes):
            most = max(shape.most for shape in shapes)
            location = block.blocks_of(name)[most].type_location
            if shapes[-1].type == "single":
                yield _problem(f"Duplicate {name} block", f'Only one block of type "{name}" is allowed.', location)
            else:
                yield _problem(f"Too many {name} blocks", f'No more than {most} "{name}" blocks are allowed', location)


def _read_only(level: Level, attribute: Attribute) -> Iterator[Problem]:
    """Only a literal is certain to be rejected: any other value may be null."""
    value, scope = attribute.value, level.own
    if scope and isinstance(value, Literal) and value.value is not None and not scope.item.latest.either:
        shapes = shapes_of(scope, attribute.name)
        if shapes and all(shape.read_only for shape in shapes) and not scope.item.history.window(scope.constraint).open:
            detail = f'Can\'t configure a value for "{attribute.name}": its value will be decided automatically.'
            yield _problem("Value for unconfigurable attribute", detail, attribute.name_location)


def _invalid_type(levels: Levels, block: Block) -> Problem | None:
    name = subject(block)
    if name is None or len(block.labels) != 2:
        return None
    releases = levels.provider(block)
    history = releases.history
    if history is None or (window := history.window(releases.constraint)).foreign:
        return None
    if item := history.subject(name):
        certain = not item.exists(window)
    else:
        verdict = verdicts.of_type(history, name, releases.constraint) if window.open else None
        certain = verdict is None or (verdict.kind == "misspelt" and verdict.certain)
    summary, noun = _KINDS[block.type]
    source = "terraform.io/builtin/terraform" if history.is_core else releases.selection.source
    detail = f'The provider {source} does not support {noun} "{block.labels[0]}".'
    return _problem(summary, detail, block.label_nodes[0].location) if certain else None
