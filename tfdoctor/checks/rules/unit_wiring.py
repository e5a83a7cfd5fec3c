"""A Terragrunt unit's includes and dependencies: their paths, labels, outputs and cycles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Node, Reference
from tfdoctor.model import Location, Problem, Related
from tfdoctor.workspace import Module, Workspace

if TYPE_CHECKING:
    from tfdoctor.semantics.units.paths import WrongPath
    from tfdoctor.terragrunt.unit import Unit


def check(module: Module, context: Context) -> Iterator[Problem]:
    workspace, unit = module.workspace, module.unit
    if unit is None:
        return
    problems = [*_in_unit(workspace, unit), *_cycles(workspace, unit)]
    if problems and unit in workspace.units.runnable:
        yield from (each._replace(severity="warning") if unit.may_be_skipped else each for each in problems)
    if unit.budget.exceeded:
        context.notices.append(f"{unit.file.name} was evaluated only in part: {unit.budget.exceeded}.")


def _in_unit(workspace: Workspace, unit: Unit) -> Iterator[Problem]:
    from tfdoctor.semantics.units import paths, references, supplied

    for path in paths.wrong_paths(unit):
        if supplied.may_be_supplied(workspace, path):
            continue
        node, (summary, detail) = path.missing.node, _wording(workspace, path)
        problem = Problem(summary, detail, location=node.location, related=_user(unit, node), facts=(path,))
        # A run in this unit alone asks only that each of the `paths` be a folder.
        yield (
            problem._replace(severity="warning") if path.missing.kind == "dependencies" and path.is_folder else problem
        )
    for label in references.wrong_labels(unit):
        yield _unsupported(unit, label.reference, 0, label.label)._replace(facts=(label,))
    for output in references.wrong_outputs(workspace, unit):
        problem = _unsupported(unit, output.read.node, 2, output.read.name)
        # A mock of that name lets a plan pass, until the other unit is applied.
        yield problem._replace(severity="warning" if output.read.is_mocked else "error", facts=(output,))


def _wording(workspace: Workspace, wrong: WrongPath) -> tuple[str, str]:
    """The summary and the detail."""
    if wrong.missing.path is None:
        reason = f"Could not find a {wrong.written} in any of the parent folders of {wrong.unit.file.name}."
        return "Error in function call", f'Call to function "find_in_parent_folders" failed: {reason}'
    path = wrong.written if wrong.is_address else workspace.name(wrong.missing.path)
    if wrong.missing.kind == "include":
        return f"Include configuration not found: {path} (referenced from: {wrong.unit.file.name})", ""
    if wrong.missing.kind == "dependencies":
        return f"Found paths in the 'dependencies' block that do not exist: [{path}]", ""
    return f'resolving dependency "{wrong.label}" outputs: {path} does not exist', ""


def _unsupported(unit: Unit, reference: Reference, step: int, name: str) -> Problem:
    detail = f'This object does not have an attribute named "{name}".'
    location = reference.steps[step].location
    return Problem("Unsupported attribute", detail, location=location, related=_user(unit, reference))


def _user(unit: Unit, node: Node) -> tuple[Related, ...]:
    """A shared file may be right for the other units that use it."""
    place = Location(unit.file.name, 1, path=unit.file.path)
    return () if node.file is unit.file else (Related("it fails for this unit", place),)


def _cycles(workspace: Workspace, unit: Unit) -> Iterator[Problem]:
    """Each unit of a cycle gives the same problem, which is then reported once."""
    for cycle in workspace.units.cycles(unit):
        if all(workspace.units.at(link.unit) in workspace.units.runnable for link in cycle.links):
            files = " -> ".join(workspace.name(link.unit) for link in (*cycle.links, cycle.links[0]))
            summary = f"Found a dependency cycle between modules: {files}"
            yield Problem(summary, location=cycle.links[0].node.location, facts=(cycle,))
