"""The Terragrunt units of the whole repository: which of them run a module, and what they generate into it."""

import os
from functools import cached_property
from pathlib import Path

from tfdoctor.hcl import File
from tfdoctor.workspace.generated import Generated
from tfdoctor.workspace.names import TERRAGRUNT_FILE
from tfdoctor.workspace.source_tree import SourceTree
from tfdoctor.workspace.terragrunt import Unit


class UnitIndex:
    """It keeps its answers, so make a new one after a change to a file that they `depend_on`."""

    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self._running: dict[Path, list[Unit]] = {}
        self._generated: dict[Path, Generated] = {}

    @cached_property
    def all(self) -> list[Unit]:
        """As far as the survey of the repository got."""
        paths = (path for path in self._tree.survey.terragrunt_files if path.name == TERRAGRUNT_FILE)
        return [Unit(file, self._tree) for path in paths if (file := self._tree.file(path))]

    def running_from_elsewhere(self, directory: Path) -> list[Unit]:
        """The units of other folders whose source may be the module in `directory`."""
        if directory not in self._running:
            others = (unit for unit in self.all if unit.file.path.parent != directory)
            self._running[directory] = [unit for unit in others if unit.may_run(directory)]
        return self._running[directory]

    def generated_by(self, unit: Unit) -> Generated:
        """If its `generate` blocks may come from a file that it does not plainly include, those of any file count."""
        if unit.file.path not in self._generated:
            files = [unit.file, *unit.includes]
            if not unit.is_read_whole or any("generate" in file.attributes for file in files):
                files += self._shared_files
            generated = Generated(self._tree, unit.file, unit.includes, dict.fromkeys(files))
            if not unit.is_read_whole and not os.path.lexists(self._tree.repository / ".git"):
                generated.unread = unit.file  # The file that it includes may lie above the folder that was searched.
            self._generated[unit.file.path] = generated
        return self._generated[unit.file.path]

    def depend_on(self, path: Path) -> bool:
        """Whether it is a file of Terragrunt's, or one that a `generate` block has copied."""
        return path.suffix == ".hcl" or any(path in each.copied for each in self._generated.values())

    @cached_property
    def _shared_files(self) -> list[File]:
        """Those with a `generate` block that a unit may include or read: all but the units that have a source."""
        runnable = {unit.file.path for unit in self.all if unit.source}
        files = (self._tree.file(path) for path in self._tree.survey.terragrunt_files if path not in runnable)
        return [file for file in files if file and "generate" in file.text]
