"""The variables and outputs that the engine finds when a unit runs."""

from typing import NamedTuple

from tfdoctor.hcl import Block
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace import Module, Workspace
from tfdoctor.workspace.generated import Generated


class Declarations(NamedTuple):
    """Terragrunt copies the unit's own .tf files in among those of its source, and generates more."""

    module: Module
    variables: dict[str, Block]
    outputs: dict[str, Block]
    generated: Generated
    is_whole: bool
    """Whether nothing that is hidden or cannot be read may declare more."""


def declarations(workspace: Workspace, unit: Unit) -> Declarations | None:
    """None unless the unit is known to run a module of the repository."""
    own = workspace.module(unit.directory)
    module = own.as_run
    if not module.files or (unit.source.attribute and unit.source.directory is None):
        return None
    generated = workspace.units.generated_by(unit)
    is_whole = unit.is_whole and not (module.broken or own.broken or generated.unread)
    return Declarations(module, module.variables | own.variables, module.outputs | own.outputs, generated, is_whole)
