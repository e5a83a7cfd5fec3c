"""Includes and dependencies whose paths lead nowhere, and where they were meant to lead."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tfdoctor import spelling
from tfdoctor.hcl import Block
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.terragrunt.facts import MissingPath
from tfdoctor.terragrunt.source import is_local
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace import Workspace

_ROOT_FILE = "root.hcl"


class WrongPath(NamedTuple):
    unit: Unit
    missing: MissingPath

    @property
    def written(self) -> str:
        """The path as it was given, or the name that `find_in_parent_folders` looked for."""
        return str(self.missing.value.data)

    @property
    def relative(self) -> str:
        """The same from the unit's folder, where a function has made it absolute."""
        path = self.missing.path
        return (
            Path(os.path.relpath(path, self.unit.directory)).as_posix()
            if path and not self.is_address
            else self.written
        )

    @property
    def is_address(self) -> bool:
        """Such as a URL. It is shown only as written, since a password in it is not recognised once `//` is `/`."""
        return not is_local(self.written)

    @property
    def is_folder(self) -> bool:
        return self.missing.path is not None and self.unit.configuration.run.is_folder(self.missing.path)

    @property
    def label(self) -> str | None:
        block = self.missing.node.enclosing(Block)
        return block.labels[0] if block and block.labels else None


def wrong_paths(unit: Unit) -> Iterator[WrongPath]:
    return (WrongPath(unit, fact) for fact in unit.facts if isinstance(fact, MissingPath) and fact.reached)


def meant_path(workspace: Workspace, wrong: WrongPath) -> str | None:
    """What to write in place of `written`, if exactly one small change to it leads somewhere."""
    unit, path = wrong.unit, wrong.missing.path
    if path is None:
        return _meant_name(workspace, wrong)

    def fits(candidate: Path) -> bool:
        file = candidate if wrong.missing.kind == "include" else candidate / TERRAGRUNT_FILE
        return file != unit.file.path and workspace.contains(file) and workspace.files.is_file(file)

    named_as_label = [path.parent / wrong.label] if wrong.missing.kind == "dependency" and wrong.label else []
    for candidates in (
        _respelt(workspace, path),
        _at_other_depths(workspace, wrong),
        _moved_down(workspace, unit, path),
        (each for each in named_as_label if not spelling.contrast(path.name, each.name)),
    ):
        if found := set(filter(fits, candidates)):
            return Path(os.path.relpath(found.pop(), unit.directory)).as_posix() if len(found) == 1 else None
    return None


def _first_absent(path: Path) -> Path | None:
    return next((each for each in (*reversed(path.parents), path) if not os.path.lexists(each)), None)


def _moved_down(workspace: Workspace, unit: Unit, path: Path) -> Iterator[Path]:
    """One folder deeper, as `prod/network/vpc` is for `prod/vpc`."""
    absent = _first_absent(path)
    if absent and workspace.contains(absent.parent):
        _, folders, _ = next(os.walk(absent.parent), ("", [], []))
        # From `prod/app`, `../../vpc` must not become `../../dev/vpc`.
        own = [name for name in folders if unit.directory.is_relative_to(absent.parent / name)]
        names = folders if absent.parent == unit.directory.parent else own
        yield from (absent.parent / name / path.relative_to(absent.parent) for name in names)


def _respelt(workspace: Workspace, path: Path) -> Iterator[Path]:
    """With a near name in place of the first part that does not exist."""
    absent = _first_absent(path)
    if absent and workspace.contains(absent.parent):
        _, folders, files = next(os.walk(absent.parent), ("", [], []))
        if near := spelling.nearest(absent.name, [*folders, *files]):
            yield absent.parent / near.name / path.relative_to(absent)


def _at_other_depths(workspace: Workspace, wrong: WrongPath) -> Iterator[Path]:
    """With more or fewer `../` at its start."""
    rest = [part for part in Path(os.path.normpath(wrong.written)).parts if part != ".."]
    if rest and not Path(wrong.written).is_absolute():
        starts = (wrong.unit.directory, *wrong.unit.directory.parents)
        yield from (start.joinpath(*rest) for start in starts if start.is_relative_to(workspace.repository))


def _meant_name(workspace: Workspace, wrong: WrongPath) -> str | None:
    """For `find_in_parent_folders`. A root terragrunt.hcl is often renamed to root.hcl."""
    above = (folder for folder in wrong.unit.directory.parents if folder.is_relative_to(workspace.repository))
    names = {name for folder in above for name in workspace.files.names(folder) if name.endswith(".hcl")}
    if wrong.written == TERRAGRUNT_FILE and _ROOT_FILE in names:
        return _ROOT_FILE
    near = spelling.nearest(wrong.written, names)
    return near.name if near else None
