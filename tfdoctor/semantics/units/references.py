"""What is wrong with a `dependency.LABEL.outputs.NAME`, and what was meant."""

from collections.abc import Iterator
from typing import NamedTuple

from tfdoctor import spelling
from tfdoctor.hcl import Reference
from tfdoctor.semantics.units.declarations import Declarations, declarations
from tfdoctor.terragrunt.dependencies import Dependency
from tfdoctor.terragrunt.facts import OutputRead, UnknownLabel
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace import Workspace


class WrongLabel(NamedTuple):
    unit: Unit
    reference: Reference
    label: str


class WrongOutput(NamedTuple):
    """The module that the other unit runs has no such output."""

    unit: Unit
    read: OutputRead
    declared: Declarations


def wrong_labels(unit: Unit) -> Iterator[WrongLabel]:
    for fact in unit.facts:
        if isinstance(fact, UnknownLabel) and fact.reached:
            yield WrongLabel(unit, fact.node, fact.label)


def wrong_outputs(workspace: Workspace, unit: Unit) -> Iterator[WrongOutput]:
    for fact in unit.facts:
        if not (isinstance(fact, OutputRead) and fact.reached and fact.node.file in unit.merged_files):
            continue
        declared = declared_by(workspace, unit.dependencies.get(fact.label))
        # Mocks stand in for good where the state never gets an output.
        if declared and lacks_output(declared, fact.name) and (declared.outputs or not fact.is_mocked):
            yield WrongOutput(unit, fact, declared)


def lacks_output(declared: Declarations, name: str) -> bool:
    return declared.is_whole and name not in declared.outputs and not declared.generated.declares(("output", name))


def declared_by(workspace: Workspace, dependency: Dependency | None) -> Declarations | None:
    """Of the unit that a `dependency` block leads to."""
    path = dependency.target.path if dependency and dependency.target else None
    other = workspace.module(path.parent).unit if path else None
    return declarations(workspace, other) if other and other.file.path == path else None


def meant_label(workspace: Workspace, wrong: WrongLabel) -> str | None:
    """The one with nearly that name, or else the only one whose module has the output that is read."""
    dependencies, names = wrong.unit.dependencies, wrong.reference.names
    if near := spelling.nearest(wrong.label, dependencies):
        return near.name
    output = names[3] if len(names) > 3 and names[2] == "outputs" else None
    known = {label: declared_by(workspace, each) for label, each in dependencies.items()}
    offering = [label for label, declared in known.items() if declared and output in declared.outputs]
    # Any module has an `id` or an `arn`, so a block that is read elsewhere is more likely there for something else.
    is_read = any(isinstance(fact, OutputRead) and [fact.label] == offering for fact in wrong.unit.facts)
    is_telling = not is_read or "_" in (output or "")
    return offering[0] if len(offering) == 1 and is_telling and not spelling.contrast(wrong.label, *offering) else None
