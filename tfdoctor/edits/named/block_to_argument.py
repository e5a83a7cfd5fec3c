"""Write the `name` blocks, `dynamic` ones included, as one argument. The `schema` probe gives its schema."""

from collections.abc import Iterator, Sequence

from tfdoctor.edits import items
from tfdoctor.edits.rewriting.outline import NotPossible
from tfdoctor.edits.rewriting.templates import loop_variable
from tfdoctor.edits.text import applied, ordered
from tfdoctor.hcl import Attribute, Block, Node, Reference
from tfdoctor.model import Edit
from tfdoctor.schemas.definition import Definition
from tfdoctor.workspace import Site


def plan(site: Site, name: str, definition: Definition | None = None) -> Iterator[Edit]:
    item = items.find(site, name)
    if isinstance(item, Block):
        yield from as_argument(item, name, definition or Definition())


def as_argument(block: Block, name: str, definition: Definition) -> list[Edit]:
    """For the block and the others of its type beside it. The argument may have another name than they had."""
    group = [each for each in items.neighbours(block) if each.name == block.name]
    try:
        return _edits(name, group, definition)
    except NotPossible:
        return []


def _edits(name: str, group: Sequence[Attribute | Block], definition: Definition) -> list[Edit]:
    """The argument takes the first block's place. The comments of several blocks go into it, each with its element."""
    first, new_text = group[0], _argument(name, group, definition)
    file, indent = first.file, items.indentation(first)
    if len(group) == 1:
        return [Edit(first.location, "".join(f"{each}\n{indent}" for each in _loop_comments(first)) + new_text)]
    start, end = file.span(first.location)
    if above := items.comments_above(first):
        start = file.offset(first.location.line - len(above), 1)
        new_text = indent + new_text
    place = file.location(start, end + len(items.comment_after(first)))
    return [Edit(place, new_text), *map(items.removal_with_comments, group[1:])]


def _loop_comments(block: Attribute | Block) -> list[str]:
    """Those of a `dynamic` block that stand outside its `content`, which have no place in a `for` expression."""
    if not isinstance(block, Block) or block.type != "dynamic":
        return []
    return items.comments_between(block, [*filter(None, [block.value("for_each")]), *block.blocks_of("content")])


def _argument(name: str, group: Sequence[Attribute | Block], definition: Definition) -> str:
    blocks = [block for block in group if isinstance(block, Block) and len(block.labels) == (block.type == "dynamic")]
    kind = definition.shape.type if definition.shape else ""
    if len(blocks) != len(group):
        raise NotPossible
    if kind in ("list(object)", "set(object)"):
        return f"{name} = {_list(blocks, definition)}"
    if len(blocks) > 1 or (not kind.startswith(("map", "object", "any")) and kind):
        raise NotPossible
    if blocks[0].type != "dynamic":
        return f"{name} = {_object(blocks[0], definition)}"
    if not kind.startswith("map") or definition.is_closed:
        raise NotPossible
    return f"{name} = {_map(blocks[0])}"


def _object(block: Block, definition: Definition, renames: Sequence[Edit] = ()) -> str:
    """The block's braces and all between them, with its nested blocks as arguments."""
    if definition.lacks({item.name for item in block.items}) or (renames and block.blocks):
        raise NotPossible
    changes = list(renames)
    for name in dict.fromkeys(each.name for each in block.blocks):
        changes += _edits(name, [item for item in block.items if item.name == name], definition.child(name))
    return _rewritten(block, block.file.span(block.brace_location)[0], changes)


def _rewritten(node: Node, start: int, changes: Sequence[Edit]) -> str:
    """The file's text from `start` to the end of the node, with those of the changes made that lie in it."""
    file = node.file
    end = file.span(node.location)[1]
    inside = [edit for edit in changes if start <= file.span(edit.location)[0] < end]
    return applied(file, ordered(file, inside), start, end)


def _list(blocks: Sequence[Block], definition: Definition) -> str:
    if len(blocks) == 1 and blocks[0].type == "dynamic":
        return _loop(blocks[0], definition)
    outer = items.indentation(blocks[0])
    inner = outer + items.STEP
    has_loops = any(block.type == "dynamic" for block in blocks)
    lines = []
    for block in blocks:
        if block.type == "dynamic":
            element = _loop(block, definition)
        else:
            element = f"[{_object(block, definition)}]" if has_loops else _object(block, definition)
        element = items.shifted(element, items.indentation(block), inner) + ","
        if len(blocks) == 1:
            lines.append(element)
        else:
            lines += [*items.comments_above(block), *_loop_comments(block), element + items.comment_after(block)]
    opening, closing = ("concat(", ")") if has_loops else ("[", "]")
    return f"{opening}\n" + "".join(f"{inner}{line}\n" for line in lines) + outer + closing


def _loop(block: Block, definition: Definition) -> str:
    header, content, renames = _iteration(block)
    body = _object(content, definition, renames)
    return f"[{header} {items.shifted(body, items.indentation(content), items.indentation(block))}]"


def _map(block: Block) -> str:
    """A block that makes one entry from each element has the entry's key first, and its value second."""
    header, content, renames = _iteration(block)
    if [item.name for item in content.items] not in (["key", "value"], ["name", "value"]) or content.blocks:
        raise NotPossible
    key, value = (attribute.value for attribute in content.attributes.values())
    if items.comments_between(content, [key, value]):
        raise NotPossible
    if (key.text, value.text) == (f"{block.iterator}.key", f"{block.iterator}.value"):
        return block.attributes["for_each"].value.text
    sides = [_rewritten(side, side.file.span(side.location)[0], renames) for side in (key, value)]
    return f"{{ {header} {sides[0]} => {sides[1]} }}"


def _iteration(block: Block) -> tuple[str, Block, list[Edit]]:
    """The start of a `for` expression, the `content` block, and the changes that make it read the loop's variables."""
    collection, contents, iterator = block.value("for_each"), block.blocks_of("content"), block.iterator
    if collection is None or len(contents) != 1:
        raise NotPossible
    names = {part: loop_variable(f"{iterator}_{part}", contents[0]) for part in ("key", "value")}
    renames: list[Edit] = []
    for reference in contents[0].find(Reference):
        if reference.root == iterator and not reference.bound:
            if reference.names[1:2] not in (("key",), ("value",)):
                raise NotPossible
            head = reference.segment.location(reference.start, reference.steps[0].end)
            renames.append(Edit(head, names[reference.names[1]]))
    reads_key = any(edit.new_text == names["key"] for edit in renames)
    variables = ", ".join(names.values()) if reads_key else names["value"]
    return f"for {variables} in {collection.text} :", contents[0], renames
