"""Arguments and nested blocks as edits handle them: found by name, and moved with their layout."""

import re
from collections.abc import Sequence

from tfdoctor.hcl import Attribute, Block, File, Node, SourceText
from tfdoctor.model import Edit
from tfdoctor.workspace import Site

STEP = "  "
_COMMENT = re.compile(r"#.*|//.*|/\*(?s:.*?)\*/")


def find(site: Site, name: str) -> Attribute | Block | None:
    """The argument or block of that name on the site's line. None in a JSON file, whose layout is not handled here."""
    return None if site.file.is_json else site.item(name)


def neighbours(item: Attribute | Block) -> list[Attribute | Block]:
    """All the items of the body that holds it, itself included."""
    return list(item.parent.items if isinstance(item.parent, Block) else File.of(item).items)


def indentation(node: Node) -> str:
    line = node.file.lines[node.location.line - 1]
    return line[: len(line) - len(line.lstrip())]


def shifted(source: str, old: str, new: str) -> str:
    """Text whose later lines start with `old`, with `new` instead. A heredoc's lines are its value, so they stay."""
    if "<<" in source:
        return source
    first, *rest = source.split("\n")
    return "\n".join([first, *(new + line.removeprefix(old) if line.strip() else line for line in rest)])


def stands_alone(item: Node, ending: str = "") -> bool:
    """Nothing but a comment shares its lines, and perhaps an `ending` such as a comma."""
    after = _rest_of_line(item).strip().removeprefix(ending).lstrip()
    return item.location.column == len(indentation(item)) + 1 and (not after or after.startswith(("#", "//")))


def _rest_of_line(item: Node) -> str:
    where = item.location
    return item.file.lines[where.last_line - 1][(where.end_column or 1) - 1 :]


def insertion_below(item: Node, new_text: str) -> Edit:
    """New lines after its last one, and so after any comment there."""
    file, last = item.file, item.location.last_line
    end = file.offset(last, len(file.lines[last - 1]) + 1)
    return Edit(file.location(end, end), f"\n{new_text}")


def renaming(attribute: Attribute, to: str) -> Edit:
    """Gives an argument another name. An equals sign that is lined up stays in its column, if there is room."""
    file = attribute.file
    if file.is_json:
        return Edit(attribute.name_location, f'"{to}"')
    start, end = file.span(attribute.name_location)
    rest = file.text[end : file.span(attribute.value.location)[0]]
    padding = len(rest) - len(rest.lstrip(" "))
    width = end - start + padding - 1
    return (
        Edit(file.location(start, end + padding), f"{to:<{width}} ")
        if padding > 1
        else Edit(attribute.name_location, to)
    )


def comments_above(item: Attribute | Block) -> list[str]:
    """The comment lines directly above it, without their indentation."""
    if item.location.column != len(indentation(item)) + 1:
        return []
    lines: list[str] = []
    inside = False
    for line in map(str.strip, reversed(item.file.lines[_first_free_line(item) - 1 : item.location.line - 1])):
        inside = inside or (line.endswith("*/") and not line.startswith(("#", "//")))
        if not inside and not line.startswith(("#", "//")):
            break
        lines.insert(0, f" {line}" if inside and line.startswith("*") else line)
        inside = inside and not line.startswith("/*")
    # A comment that starts after the code of an earlier line is that line's.
    return [] if inside else lines


def _first_free_line(item: Attribute | Block) -> int:
    """The first line after the item before it, or after the opening brace."""
    siblings = neighbours(item)
    if position := siblings.index(item):
        return siblings[position - 1].location.last_line + 1
    return item.parent.brace_location.line + 1 if isinstance(item.parent, Block) else 1


def comment_after(item: Node) -> str:
    """The comment that ends its last line, with the space before it."""
    rest = _rest_of_line(item).rstrip()
    return rest if rest.lstrip().startswith(("#", "//")) else ""


def comments_between(whole: Node, kept: Sequence[Node]) -> list[str]:
    """The comments in a node that are outside the parts `kept`, for an edit that writes only those parts again."""
    edges = sorted([whole.start, *(edge for part in kept for edge in (part.start, part.end)), whole.end])
    gaps = (whole.segment.data[start:end].decode() for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [found.strip() for gap in gaps for found in _COMMENT.findall(gap)]


def removal(item: Attribute | Block) -> Edit:
    """Deletes an item. Its comments stay, and a blank line keeps one above it from passing for the next item's."""
    if not stands_alone(item) or comment_after(item):
        return Edit(item.location, "")
    file, first, last = item.file, item.location.line, item.location.last_line
    if comments_above(item) and "".join(file.lines[last : last + 1]).strip() not in ("", "}"):
        return Edit(file.location(file.offset(first, 1), file.offset(last + 1, 1)), "\n")
    return _without_lines(file, first, last)


def removal_with_comments(item: Attribute | Block) -> Edit:
    """Deletes an item together with its comments, for an edit that writes them all somewhere else."""
    where = item.location
    if not stands_alone(item):
        return Edit(where, "")
    return _without_lines(item.file, where.line - len(comments_above(item)), where.last_line)


def _without_lines(file: SourceText, first: int, last: int) -> Edit:
    """A blank line above them goes too, if it would be left before another or before a closing brace."""
    following = file.lines[last : last + 1]
    if first > 1 and not file.lines[first - 2].strip() and following and following[0].strip() in ("", "}"):
        first -= 1
    return Edit(file.location(file.offset(first, 1), file.offset(last + 1, 1)), "")
