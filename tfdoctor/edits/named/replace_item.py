"""Rewrite a removed argument or block as what replaced it, as kb/_providers describes for the `schema` probe's key.

A value that is null stays null, so that the new argument is unset wherever the old one was.
"""

import re
from collections.abc import Iterator, Mapping

from tfdoctor.edits import items
from tfdoctor.hcl import Block, Call, Expression, Literal, Operation, Parentheses, Reference, Template
from tfdoctor.model import Edit
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.definition import Definition
from tfdoctor.schemas.release_notes import Replacement
from tfdoctor.workspace import Site


def plan(site: Site, name: str, definition: Definition) -> Iterator[Edit]:
    item, old = items.find(site, name), definition.record
    replacement = old.replacement if old else None
    if not item or not replacement or not old or not old.parent:
        return
    taken = {each.name for each in items.neighbours(item) if each is not item}
    if name in taken:
        return
    if isinstance(item, Block) and replacement.flattened:
        written = {each.name for each in item.items}
        if written <= set(replacement.names) and not written & taken:
            yield from _unwrapped(item)
    elif replacement.names[0] in taken:
        return
    elif isinstance(item, Block):
        yield from _taken_out(item, old, replacement)
    elif value := _converted(site, item.value, old, replacement):
        yield items.renaming(item, replacement.names[0])
        yield Edit(item.value.location, value)


def _converted(site: Site, value: Expression, old: NameRecord, replacement: Replacement) -> str | None:
    """The new argument's value, or None if it cannot be worked out."""
    text, values = value.text, replacement.values
    if not (values or _became_a_list(old, replacement.names[0])) or "<<" in text:
        return None
    if text == "null":
        return text
    if isinstance(value, Literal) and values:
        return values.get(text.strip('"'))
    operand = text if isinstance(value, Reference | Call | Parentheses) else f"({text})"
    if not values:
        # Providers take an empty string for an unset argument, but not for an element.
        converted = None if text == '""' else f"[{text}]"
    elif replacement.inverts and (negated := re.fullmatch(r"! *([\w.-]+)", text)):
        converted = negated[1]
    else:
        converted = _translated(operand, values, inverts=replacement.inverts)
    if converted is None or _is_never_null(site, value):
        return converted
    return f"{operand} == null ? null : {f'({converted})' if values and not replacement.inverts else converted}"


def _became_a_list(old: NameRecord, new_name: str) -> bool:
    new = old.parent and old.parent.child(new_name)
    is_plural = new_name in (f"{old.name}s", f"{old.name}es")
    return bool(new and is_plural and new.latest.type in (f"list({old.latest.type})", f"set({old.latest.type})"))


def _translated(condition: str, values: Mapping[str, str], *, inverts: bool) -> str | None:
    if set(values) != {"true", "false"}:
        return None
    return f"!{condition}" if inverts else f"{condition} ? {values['true']} : {values['false']}"


def _is_never_null(site: Site, value: Expression) -> bool:
    """As far as the source shows. A variable with a default can still be given null, unless `nullable` forbids it."""
    value = value.unwrapped
    if not isinstance(value, Reference):
        return isinstance(value, Literal | Template | Operation) and value.text != "null" and "?" not in value.text
    declared = None if value.bound else site.module.declaration(value.names)
    if isinstance(declared, Block) and declared.type == "variable" and len(value.steps) == 1:
        nullable = declared.value("nullable")
        return nullable is not None and nullable.text == "false"
    return isinstance(declared, Block) and declared.type == "resource" and value.steps[-1].name == "id"


def _taken_out(block: Block, old: NameRecord, replacement: Replacement) -> Iterator[Edit]:
    """The block's other settings are lost, which is harmless only if each of them is there and says `true`."""
    value = block.value(replacement.take)
    switches = {name: "true" for name in old.names if name != replacement.take}
    others = {name: each.value.text for name, each in block.attributes.items() if name != replacement.take}
    if value is None or block.blocks or others != switches or not items.stands_alone(block):
        return
    lines = [*items.comments_between(block, [value]), f"{replacement.names[0]} = {value.text}"]
    yield Edit(block.location, f"\n{items.indentation(block)}".join(lines))


def _unwrapped(block: Block) -> Iterator[Edit]:
    """All that is between the braces, comments included, takes the block's place."""
    file = block.file
    if block.items and not block.blocks and items.stands_alone(block):
        body = file.text[file.span(block.brace_location)[0] + 1 : file.span(block.location)[1] - 1].strip()
        yield Edit(block.location, items.shifted(body, items.indentation(block.items[0]), items.indentation(block)))
