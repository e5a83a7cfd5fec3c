"""Objects that need each other."""

from __future__ import annotations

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
    for cycle in dependencies.Graph(module).cycles():
        here = [edge for edge in cycle if edge.written and edge.written.file.path.parent == module.directory]
        if not here:
            continue  # It lies within a child module, whose own check reports it.
        first = cycle.index(next(filter(dependencies.is_explicit, here), here[0]))
        cycle = cycle[first:] + cycle[:first]
        members = ", ".join(dict.fromkeys(str(edge.source) for edge in cycle))
        steps = dependencies.describe(cycle)
        yield Problem(f"Cycle: {members}", kind="check", location=steps[0].location, related=steps)
