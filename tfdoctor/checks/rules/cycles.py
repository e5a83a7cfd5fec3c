"""Objects that need each other."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.model import Problem
from tfdoctor.semantics import dependencies
from tfdoctor.workspace import Module

FOUND_BEFORE_EVALUATION = True


def check(module: Module, context: Context) -> Iterator[Problem]:
    # The rough graph reads no other folder, and clears nearly every module.
    if not dependencies.Graph(module, descend=False).cycles():
        return
    for found in dependencies.Graph(module).cycles():
        here = [edge for edge in found.edges if edge.written and edge.written.file.path.parent == module.directory]
        if not here:
            continue  # It lies within a child module, whose own check reports it.
        cycle = found.starting_at(next(filter(dependencies.is_explicit, here), here[0]))
        summary, steps = f"Cycle: {', '.join(cycle.members)}", cycle.steps
        yield Problem(summary, location=steps[0].location, related=steps, facts=(cycle,))
