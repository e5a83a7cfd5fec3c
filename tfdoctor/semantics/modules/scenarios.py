"""The ways in which a root module may be run: with which files of values, or by which Terragrunt unit."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.value import hidden
from tfdoctor.hcl import File
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.workspace import Module
from tfdoctor.workspace.names import is_sample, is_values, loads_by_itself
from tfdoctor.workspace.walking import walk

if TYPE_CHECKING:
    from tfdoctor.terragrunt.unit import Unit

_MOST_NAMED_FILES = 20
_MOST_FOLDERS = 30
"""Below a root module, to search for its files of values."""


class Scenario(NamedTuple):
    root: Module
    inputs: Inputs
    named_file: File | None = None
    """A file of values that -var-file must name."""
    unit: "Unit | None" = None
    failures: Sequence[Failure] = ()
    """Of passing a unit's inputs to the module."""

    @property
    def is_certain(self) -> bool:
        """Whether what fails in it fails whatever else the user passes."""
        return not self.inputs.defaults and self.named_file is None

    @property
    def is_set_elsewhere(self) -> bool:
        """Whether a required variable has no value in it, so that a real run gets values from elsewhere."""
        given = {name for file in self.inputs.files for name in file.attributes}
        required = (name for name, each in self.root.variables.items() if "default" not in each.attributes)
        return self.named_file is None and self.unit is None and any(name not in given for name in required)


def is_run_directly(module: Module) -> bool:
    """Whether the folder looks like a root module. The defaults of one that is there to be called prove nothing."""
    if module.callers() or module.downloaded:
        return False
    if module.backend or module.loaded_value_files:
        return True
    if _is_library(module):
        return False
    if module.blocks_of("provider") or module.lock_file:
        return True
    needs_no_input = all("default" in variable.attributes for variable in module.variables.values())
    return module.directory == module.workspace.directory and (needs_no_input or bool(named_files(module)))


def _is_library(module: Module) -> bool:
    """By the conventions of published modules: it lies under modules/, or comes with examples."""
    above = module.directory.parts[len(module.workspace.repository.parts) :]
    has_examples = any((module.directory / name).is_dir() for name in ("examples", "example"))
    return has_examples or "modules" in above or "wrappers" in above


def named_files(root: Module) -> list[File]:
    """Files of values that may be meant for it: beside it, or in a folder below that holds no module, such as env/."""
    workspace, found = root.workspace, list[File]()

    def holds_module(folder: Path) -> bool:
        return bool(workspace.module(folder).files or workspace.module(folder).unit)

    for number, (folder, names) in enumerate(walk(root.directory, skip=holds_module)):
        is_top = folder == root.directory
        wanted = [
            name
            for name in sorted(names)
            if is_values(name) and not is_sample(name) and not (is_top and loads_by_itself(name))
        ]
        files = filter(None, (workspace.file(folder / name) for name in wanted))
        found += [file for file in files if any(name in root.variables for name in file.attributes)]
        if number >= _MOST_FOLDERS:
            break
    return found[:_MOST_NAMED_FILES]


def of_folder(root: Module) -> Iterator[Scenario]:
    """Running Terraform in the folder: first with only what is certain, then with the defaults and each named file."""
    if not is_run_directly(root):
        yield Scenario(root, Inputs())
        return
    loaded, named = root.loaded_value_files, named_files(root)
    # What a named file sets is not certain, since a run may well be given that file.
    overridable = {name: hidden(name=f"var.{name}") for file in named for name in file.attributes}
    yield Scenario(root, Inputs(loaded, options=overridable, directory=root.directory))
    usual = Inputs(loaded, defaults=True, directory=root.directory)
    given = {name for file in loaded for name in file.attributes}
    needs_a_file = any(
        name in overridable and name not in given and "default" not in each.attributes
        for name, each in root.variables.items()
    )
    if not needs_a_file and (overridable or _takes_a_default(root, usual)):
        yield Scenario(root, usual)
    yield from (Scenario(root, usual._replace(files=[*loaded, file]), file) for file in named)


def _takes_a_default(root: Module, inputs: Inputs) -> bool:
    """If none is taken, a run with the defaults cannot differ from one without, and need not be evaluated."""
    given = {*inputs.environment, *inputs.options, *(name for file in inputs.files for name in file.attributes)}
    return any("default" in each.attributes and name not in given for name, each in root.variables.items())


def of_unit(root: Module, unit: "Unit", command: str = "plan") -> Scenario:
    """With the defaults. Terragrunt copies the unit's own files in among the module's, so both folders give values."""
    from tfdoctor.terragrunt import variables as unit_variables

    given = unit_variables.given(unit, root.variables, command)
    folders = dict.fromkeys((root, root.workspace.module(unit.directory)))
    by_name = {file.path.name: file for each in folders for file in each.value_files if loads_by_itself(file.path.name)}
    loaded = [by_name[name] for name in sorted(by_name, key=lambda name: (".auto." in name, name))]
    inputs = Inputs(
        [*loaded, *given.files], given.environment, given.options, True, root.directory, has_every_file=False
    )
    return Scenario(root, inputs, unit=unit, failures=given.failures)


def leading_to(module: Module) -> Iterator[Scenario]:
    """Every known run that may evaluate the module."""
    workspace = module.workspace
    for root in module.roots():
        units = workspace.units_running(root)
        for unit in units:
            runs_it = (
                unit.source.directory == root.directory if unit.source.attribute else unit.directory == root.directory
            )
            if runs_it and unit in workspace.units.runnable:
                scenario = of_unit(root, unit)
                yield scenario._replace(inputs=scenario.inputs._replace(defaults=False))
                yield from [scenario] if _takes_a_default(root, scenario.inputs) else ()
        yield from [Scenario(root, Inputs(has_every_file=False))] if units else of_folder(root)
