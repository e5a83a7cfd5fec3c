"""Objects that need each other."""

from collections import deque
from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block
from tfdoctor.model import Problem
from tfdoctor.semantics import dependencies, evaluated
from tfdoctor.workspace import Module

FOUND_BEFORE_EVALUATION = True
_CLEARED: deque[list[tuple[object, ...]]] = deque(maxlen=4)
"""Outlines that have no cycle. Most keystrokes leave a module's outline as it was."""


def check(module: Module, context: Context) -> Iterator[Problem]:
    outline = [_outline(block) for block in module.blocks]
    if outline in _CLEARED:
        return
    # The rough graph reads no other folder, and clears nearly every module.
    if not dependencies.Graph(module, descend=False).cycles():
        _CLEARED.append(outline)
        return
    for found in dependencies.Graph(module).cycles():
        here = [edge for edge in found.edges if edge.written and edge.written.file.path.parent == module.directory]
        if not here:
            continue  # It lies within a child module, whose own check reports it.
        cycle = found.starting_at(next(filter(dependencies.is_explicit, here), here[0]))
        summary, steps = f"Cycle: {', '.join(cycle.members)}", cycle.steps
        yield Problem(summary, location=steps[0].location, related=steps, facts=(cycle,))


@evaluated.per_block
def _outline(block: Block) -> Iterator[object]:
    """All that the rough graph reads of a block."""
    yield block.address, block.provider, block.string("alias"), block.broken, block.file.is_override
    for attribute in block.attributes.values() if block.type == "locals" else evaluated.attributes(block):
        names = [each.names for each in evaluated.references(attribute) if each.root != "var"]
        if names or block.type == "locals":
            yield [outer.address for outer in attribute.blocks], attribute.name, names
    if block.type == "check":
        yield [(inner.address, inner.provider) for inner in block.blocks]
