"""Inputs with nearly the name of a variable. Terragrunt drops such an input without a word."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from tfdoctor import spelling
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Key, Place, Value
from tfdoctor.hcl import Block, Literal, ObjectItem
from tfdoctor.semantics.units.declarations import Declarations, declarations
from tfdoctor.terragrunt import variables
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace import Workspace
from tfdoctor.workspace.names import loads_by_itself


class MisnamedInput(NamedTuple):
    unit: Unit
    name: str
    key: Place
    """Where the name is written: in `inputs`, or in the locals or data file that they are made from."""
    variable: Block
    slip: bool
    """Only a typing error explains the difference."""
    is_unset: bool
    """Whether everything that may give the variable a value can be seen, and nothing does."""

    @property
    def meant(self) -> str:
        return self.variable.labels[0]

    @property
    def is_required(self) -> bool:
        return "default" not in self.variable.attributes and not self.variable.broken


def misnamed_inputs(workspace: Workspace, unit: Unit, *, unset: str | None = None) -> Iterator[MisnamedInput]:
    """`unset` is a variable that a run has shown to have no value, so that a looser likeness will do for it."""
    declared = declarations(workspace, unit)
    if declared is None:
        return
    unused = [name for name in unit.inputs.values if not _is_used(unit, declared, name)]
    if not unused:
        return
    is_set, may_be_set = _given(workspace, unit, declared)
    free = [name for name in declared.variables if name not in is_set]
    if unset:
        free, may_be_set = [unset] if unset in declared.variables else [], set()
    # A slip in the unit's own file may be meant to override what an included file gives.
    inherited = [name for name in declared.variables if name in unit.inputs.values and not _is_own(unit, name)]
    for name in unused:
        is_own = _is_own(unit, name)
        near = _near(name, free) or (_related(name, free) if unset else None)
        if near is None and is_own and not unset:
            near = found if (found := spelling.nearest(name, inherited)) and found.slip else None
        key = _key(unit, name)
        if near is None or key is None or key.location.path is None:
            continue
        is_unset = declared.is_whole and near.name in free and near.name not in may_be_set
        variable = declared.variables[near.name]
        is_telling = near.slip or ((unset or is_unset) and _fits(name, unit.inputs.values[name], variable))
        if is_telling and (is_own or _serves_no_other(workspace, key.location.path, name, near)):
            yield MisnamedInput(unit, name, key, variable, near.slip, is_unset)


def _near(name: str, candidates: Collection[str]) -> spelling.NearName | None:
    if near := spelling.nearest(name, candidates):
        return near
    alike = [each for each in candidates if spelling.is_short_for(name, each) or spelling.is_short_for(each, name)]
    return spelling.NearName(alike[0], slip=False) if len(alike) == 1 else None


def _related(name: str, candidates: Collection[str]) -> spelling.NearName | None:
    alike = [each for each in spelling.related(name, candidates) if not spelling.contrast(name, each)]
    return spelling.NearName(alike[0], slip=False) if alike else None


def _fits(name: str, value: Value, variable: Block) -> bool:
    """A map `autoscaling` was not meant for the flag `enable_autoscaling`, nor one `zone` for the list `zones`."""
    written, default = variable.value("type"), variable.value("default")
    takes_any = written.text == "any" if written else default is None or default.text == "null"
    if takes_any or value.type.kind in ("unseen", "any"):
        return not spelling.differ_in_number(name, variable.labels[0])
    takes_one = written.text in types.PRIMITIVES if written else isinstance(default, Literal)
    return takes_one == (value.type.kind in types.PRIMITIVES)


def _is_used(unit: Unit, declared: Declarations, name: str) -> bool:
    """By the module, or by Terragrunt itself, as in `include.root.inputs.NAME`."""
    if name in declared.variables or declared.generated.declares(("var", name)):
        return True
    return any(f".inputs.{name}" in file.text for file in unit.merged_files)


def _given(workspace: Workspace, unit: Unit, declared: Declarations) -> tuple[set[str], set[str]]:
    """The variables that are set, and those that something hidden, or a file that must be named, may set."""
    given, extra = variables.given(unit, declared.variables), unit.extra_arguments("plan")
    beside = [*declared.module.value_files, *workspace.module(unit.directory).value_files]
    loaded = [*given.files, *(file for file in beside if loads_by_itself(file.path.name))]
    is_set = {*unit.inputs.values, *extra.environment, *extra.options}.union(*(file.attributes for file in loaded))
    if any(file.broken for file in loaded):
        return is_set, set(declared.variables)
    return is_set, {*given.environment, *given.options}.union(*(file.attributes for file in beside))


def _key(unit: Unit, name: str) -> Place | None:
    assignment = unit.inputs.values[name].hops[-1].node
    if isinstance(assignment, ObjectItem):
        return assignment.key
    return name.value.origin.place if isinstance(name, Key) else None


def _is_own(unit: Unit, name: str) -> bool:
    key = _key(unit, name)
    return key is not None and key.location.path == unit.file.path


def _serves_no_other(workspace: Workspace, file: Path, name: str, near: spelling.NearName) -> bool:
    """A shared file gives its inputs to many modules, each of which takes a few. A remote one may take any."""
    for other in workspace.units.all:
        if name in other.inputs.values and other.has_read(file):
            declared = declarations(workspace, other)
            if _is_used(other, declared, name) if declared else not near.slip:
                return False
    return True
