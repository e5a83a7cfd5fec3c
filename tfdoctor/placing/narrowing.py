"""From a line or a block to the text in it that a message is about."""

import re
from collections.abc import Iterable, Iterator

from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Call, File, Node, Reference
from tfdoctor.model import Location, Problem

_READ_CHARACTERS = 2000


def message_of(problem: Problem) -> str:
    """The start of the message, on one line, without the "Did you mean" that names what the user did not write."""
    text = " ".join(f"{problem.summary[:_READ_CHARACTERS]} {problem.detail[:_READ_CHARACTERS]}".split())
    return text.partition("Did you mean")[0]


def _quoted(message: str) -> set[str]:
    return {word for path in re.findall(r"""["'`]([\w.:-]+)["'`]""", message) for word in (path, path.split(".")[-1])}


def _named_parts(nodes: Iterable[Node]) -> Iterator[tuple[set[str], Location]]:
    for node in nodes:
        if isinstance(node, Attribute | Call):
            yield {node.name}, node.name_location
        elif isinstance(node, Block):
            yield {node.type}, node.type_location
            if node.labels and (node.parent or node.type in RESOURCE_BLOCKS):
                yield {node.labels[0]}, node.label_nodes[0].location
        elif isinstance(node, Reference):
            yield {node.root, *(step.name for step in node.steps if step.name)}, node.location


def in_line(file: File, line: int, problem: Problem) -> Location:
    """The text at fault. For a whole block the tool underlines only its brace, which is widened to the header."""
    found = _marked(file, line, problem)
    block = file.node_at(line, found.column or 1)
    if isinstance(block, Block) and (block.location.line, block.brace_location.column) == (line, found.column):
        return block.header_location
    return found


def _marked(file: File, line: int, problem: Problem) -> Location:
    """What the tool underlined; or else the one name on the line that the message quotes; or else the whole line."""
    assert problem.location is not None
    reported, text = problem.location, file.lines[line - 1]
    highlight = problem.snippet.highlight if problem.snippet else ""
    quoted = dict(problem.snippet.lines).get(reported.line, text) if problem.snippet else text
    if reported.column and quoted.rstrip() == text.rstrip() and reported.end_column:
        end_line = line + (reported.end_line or reported.line) - reported.line
        if reported.column <= len(text) + 1 and end_line <= len(file.lines):
            return Location(file.name, line, reported.column, end_line, reported.end_column, file.path)
    if highlight and (starts := [found.start() for found in re.finditer(re.escape(highlight), text)]):
        expected = (reported.column or 1) - 1 + len(text.rstrip()) - len(quoted.rstrip())
        start = min(starts, key=lambda at: abs(at - expected)) if reported.column else starts[0]
        return Location(file.name, line, start + 1, line, start + len(highlight) + 1, file.path)

    whole = file.line_location(line)
    if reported.column and quoted == text and reported.column <= len(text.rstrip()):
        return Location(file.name, line, reported.column, line, whole.end_column, file.path)
    nodes = file.nodes_on(line)
    names = _quoted(message_of(problem))
    named = [where for own, where in _named_parts(nodes) if own & names and where.line == line]
    if len(named) == 1:
        return named[0]
    if nodes and isinstance(nodes[0], Attribute | Block):
        # The line may start with a comment.
        return Location(file.name, line, nodes[0].location.column, line, whole.end_column, file.path)
    return whole


def in_block(block: Block, problem: Problem) -> Location:
    """The one argument or reference that the message names, or else the block's header."""
    message = message_of(problem).replace(block.address, " ")
    quoted = _quoted(message)
    parts = list(_named_parts(node for item in block.items for node in item.find(Node)))
    # Unquoted, only a name of several words is sure to be meant as a name, in either spelling.
    words = set(re.findall(r"[a-z0-9]+(?:_[a-z0-9]+)+", message))
    for camel in re.findall(r"\b[A-Za-z][a-z0-9]+(?:[A-Z][a-z0-9]+)+\b", message):
        words.add(re.sub(r"(?<=.)([A-Z])", r"_\1", camel).lower())
    arguments = [({attribute.name}, attribute.name_location) for attribute in block.all_attributes]
    references = [({name}, found.location) for found in block.references if (name := ".".join(found.names[:2]))]
    dotted = set(re.findall(r"[\w-]+\.[\w-]+", message))
    for candidates, names in (
        (references, quoted),
        (arguments, quoted),
        (parts, quoted),
        (references, dotted),
        (arguments, words),
    ):
        named = [(own & names, where) for own, where in candidates if own & names]
        if named and all(own == named[0][0] for own, _ in named):
            return named[0][1]
    return block.header_location


def at_argument(block: Block, path: str) -> Location | None:
    """An argument or nested block by its dotted path, in which a number chooses among like blocks."""
    found, siblings = None, [block]
    for step in re.findall(r"[\w-]+", path):
        if step.isdigit():
            siblings = siblings[int(step[:6]) :][:1] or siblings
            found = siblings[0].type_location if found else None
        elif attribute := next((body.attributes[step] for body in siblings if step in body.attributes), None):
            return attribute.name_location
        elif inner := [nested for body in siblings for nested in body.blocks if step in (nested.type, *nested.labels)]:
            found = inner[0].type_location
            siblings = [body for nested in inner for body in (nested.blocks_of("content") or [nested])]
        else:
            break
    return found
