"""Write the argument `name`, an object or a list of them, as blocks. The `schema` probe gives its schema."""

import re
from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.hcl import Attribute, Expression, Object, Tuple
from tfdoctor.model import Edit
from tfdoctor.schemas.definition import Definition
from tfdoctor.workspace import Site


def plan(site: Site, name: str, definition: Definition | None = None) -> Iterator[Edit]:
    item = items.find(site, name)
    if isinstance(item, Attribute) and items.stands_alone(item):
        new_text = _blocks(name, item.value, definition or Definition(), items.indentation(item))
        if new_text:
            yield Edit(item.location, new_text)


def _blocks(name: str, value: Expression, definition: Definition, indent: str) -> str | None:
    elements = value.items if isinstance(value, Tuple) else [value]
    most = definition.shape.most if definition.shape else 0
    if (most and len(elements) > most) or (isinstance(value, Tuple) and items.comments_between(value, value.items)):
        return None
    bodies = [_body(element, definition, indent) if isinstance(element, Object) else None for element in elements]
    return None if None in bodies else f"\n\n{indent}".join(f"{name} {body}" for body in bodies)


def _body(value: Object, definition: Definition, indent: str) -> str | None:
    """One item a line, with the comments that stood between them."""
    names = [item.name or "" for item in value.items]
    if not all(re.fullmatch(r"[A-Za-z_][\w-]*", name) for name in names) or definition.lacks(set(names)):
        return None
    inner, data = indent + items.STEP, value.segment.data
    parts, position = ["{"], value.start + 1
    for name, item in zip(names, value.items, strict=True):
        child = definition.child(name)
        if child.shape and child.shape.block:
            written = _blocks(name, item.value, child, inner)
        else:
            # The padding that lines up equals signs stays.
            padding = re.sub(r"[^ ].*", "", data[item.key.end : item.value.start].decode(), flags=re.DOTALL) or " "
            written = f"{name}{padding}= {items.shifted(item.value.text, items.indentation(item), inner)}"
        if not written:
            return None
        parts += [_between(data[position : item.start].decode(), inner), inner, written]
        position = item.end
    closing = _between(data[position : value.end - 1].decode(), inner)
    return "".join(parts) + closing + indent + "}" if value.items or closing.strip() else "{}"


def _between(gap: str, indent: str) -> str:
    """What separated two items, without its comma, ending in a line feed."""
    first, *rest = re.sub(r"^\s*,", "", gap).replace("\r\n", "\n").split("\n")
    lines = [first.rstrip(), *(indent + line.strip() if line.strip() else "" for line in rest[:-1])]
    return "\n".join([*lines, *(indent + line.strip() for line in rest[-1:] if line.strip())]) + "\n"
