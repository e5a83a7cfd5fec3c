"""Finds what a check of some paths covers."""

import os
from collections.abc import Iterable
from pathlib import Path

from tfdoctor import prose
from tfdoctor.configuration import Configuration
from tfdoctor.errors import TfdoctorError
from tfdoctor.storage.folders import TERRAGRUNT_FILE, absolute, is_generated
from tfdoctor.workspace import Module, Workspace
from tfdoctor.workspace.names import is_configuration, is_source, is_test, is_values
from tfdoctor.workspace.walking import walk

_MOST_LISTED = 3


class Discovery:
    """The modules at or below `paths`, and the local ones that those call or run. A file stands for its folder."""

    def __init__(self, workspace: Workspace, paths: Iterable[Path], configuration: Configuration) -> None:
        self._workspace, self._configuration = workspace, configuration
        self.directories: list[Path] = []
        """Absolute, and each real folder once."""
        self.named_files: set[Path] = set()
        """Those of `paths` that are files."""
        self.notices: list[str] = []
        self.not_judged: list[str] = []
        self._real_directories: set[str] = set()
        self._unfollowed_units: list[str] = []
        for given in paths:
            self._add_path(given)
        # The list grows as it is read. That also makes all calls known, which a module needs to find its lock files.
        for directory in self.directories:
            module = workspace.module(directory)
            self._note_unfollowed_source(module)
            for needed in _needed_by(module):
                self._add_folder(needed.directory)
        if units := self._unfollowed_units:
            listed = prose.listed(units, _MOST_LISTED)
            self.notices.append(f"A remote or computed `source` was not followed, for {listed}.")

    def _add_path(self, given: Path) -> None:
        path, excludes = absolute(given), self._configuration.excludes
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a long name
            if not os.access(path, os.R_OK | os.X_OK):
                raise TfdoctorError(f"cannot read {given}: Permission denied")
            walked = walk(path, excludes, self._note_unreadable)
            found = [at for at, names in walked if any(_is_checked(name) and not excludes(at / name) for name in names)]
        elif not self._workspace.files.is_file(path):
            raise TfdoctorError(f"cannot read {given}: No such file or directory")
        elif not is_source(path.name):
            raise TfdoctorError(f"{given} is not a Terraform file; to read a log, use `tfdoctor explain`")
        else:
            found = [] if excludes(path) else [path.parent]
            self.named_files.add(path)
        for folder in found:
            self._add_folder(folder)
        if excludes(path) or (not found and self._configuration.exclude and _holds_source(path)):
            self.notices.append(f"`exclude` in the settings leaves nothing to check in `{given}`.")
        elif not found or is_generated(path):
            self.not_judged.append(f"there are no Terraform or Terragrunt files to check in `{given}`.")

    def _add_folder(self, folder: Path) -> None:
        real = os.path.realpath(folder)
        if real not in self._real_directories and not self._configuration.excludes(folder) and not is_generated(folder):
            self._real_directories.add(real)
            self.directories.append(folder)

    def _note_unreadable(self, error: OSError) -> None:
        self.not_judged.append(f"{self._workspace.name(Path(error.filename))} was not checked: {error.strerror}.")

    def _note_unfollowed_source(self, module: Module) -> None:
        if (unit := module.unit) and unit.source.attribute:
            if unit.source.missing and unit in self._workspace.units.runnable:
                name = self._workspace.name(unit.source.missing)
                self.not_judged.append(f"the source of {unit.file.name} was not checked: {name} is not a folder.")
            elif not unit.source.candidates:
                self._unfollowed_units.append(unit.file.name)


def files_used_by(workspace: Workspace, folders: Iterable[Path]) -> set[Path]:
    """Those of the modules that the folders call or run, at any depth, and those that their units include or read."""
    pending = [*map(workspace.module, folders)]
    units = filter(None, (module.unit for module in pending))
    files = {each.file.path for unit in units for each in unit.configuration.evaluate_all()}
    seen: set[Module] = set()
    for module in pending:
        for needed in set(_needed_by(module)) - seen:
            seen.add(needed)
            pending.append(needed)
            files.update(file.path for file in (*needed.files, *needed.value_files))
    return files


def _needed_by(module: Module) -> list[Module]:
    """The local modules that it calls, and those that its unit may run."""
    folders = [*module.local_calls.values(), *(module.unit.source.candidates if module.unit else ())]
    return [each for each in map(module.workspace.module, folders) if each.files]


def _is_checked(name: str) -> bool:
    return is_configuration(name) or is_values(name) or is_test(name) or name == TERRAGRUNT_FILE


def _holds_source(path: Path) -> bool:
    return any(any(map(_is_checked, names)) for _, names in walk(path))
