"""Start the literal `path`, where the line gives it to a function that reads a file, with `${path.module}/`."""

from collections.abc import Iterator

from tfdoctor.hcl import Call, Conditional, Literal, Node, Parentheses
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, path: str) -> Iterator[Edit]:
    for literal in site.find(Literal):
        text = literal.string or ""
        if text.removeprefix("./") == path.removeprefix("./") and _names_a_file(literal) and not site.file.is_json:
            start = literal.start + 1
            end = start + len("./") * text.startswith("./")
            yield Edit(literal.segment.location(start, end), "${path.module}/")


def _names_a_file(node: Node) -> bool:
    """The same text may also be a key, or the name that an object gets."""
    parent = node.parent
    if isinstance(parent, Call) and parent.name not in ("coalesce", "try"):
        return (parent.name.startswith("file") or parent.name == "templatefile") and parent.arguments[0] is node
    return isinstance(parent, Call | Conditional | Parentheses) and _names_a_file(parent)
