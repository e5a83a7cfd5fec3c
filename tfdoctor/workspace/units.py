"""The Terragrunt units of the whole repository: which of them run a module, and what they generate into it."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tfdoctor.hcl import File
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.workspace.source_tree import SourceTree

# A run that meets no unit must not pay for importing the evaluator.
if TYPE_CHECKING:
    from tfdoctor.evaluator.values.value import Value
    from tfdoctor.terragrunt.graph import UnitCycle
    from tfdoctor.terragrunt.unit import Unit
    from tfdoctor.workspace.generated import Generated


class UnitIndex:
    """There is one `Unit` for each file, until something that it has read changes."""

    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self._units: dict[Path, Unit] = {}
        self._parsed: dict[tuple[str, Path | None], Value] = {}
        self._running: dict[Path, list[Unit]] = {}
        self._generated: dict[Unit, Generated] = {}
        self._cycles: dict[Path, list[UnitCycle]] = {}

    def at(self, path: Path) -> Unit | None:
        """The unit whose file is at an absolute path."""
        file = self._tree.file(path)
        return self._of(file) if file else None

    def _of(self, file: File) -> Unit:
        if file.path not in self._units:
            from tfdoctor.terragrunt.unit import Unit

            self._units[file.path] = Unit(file, self._tree, parsed=self._parsed)
        return self._units[file.path]

    @cached_property
    def all(self) -> list[Unit]:
        """As far as the survey of the repository got."""
        paths = (path for path in self._tree.survey.terragrunt_files if path.name == TERRAGRUNT_FILE)
        return list(filter(None, map(self.at, paths)))

    @cached_property
    def runnable(self) -> set[Unit]:
        """Those that Terragrunt runs where they lie, unlike a parent file or a template."""
        from tfdoctor.terragrunt import graph
        from tfdoctor.terragrunt.run import STACK_FILE

        stacks = (self.at(path) for path in self._tree.survey.terragrunt_files if path.name == STACK_FILE)
        return {unit for unit in graph.runnable(self.all, filter(None, stacks)) if unit.runs_in_place}

    def running_from_elsewhere(self, directory: Path) -> list[Unit]:
        """The units of other folders whose source may be the module in `directory`."""
        if directory not in self._running:
            found = (unit for unit in self.all if unit.source.may_be(directory))
            self._running[directory] = [unit for unit in found if unit.directory != directory]
        return self._running[directory]

    def cycles(self, unit: Unit) -> list[UnitCycle]:
        """Those that it is part of. Only the units that it waits for are read, and each of them once."""
        if unit.file.path not in self._cycles:
            from tfdoctor.terragrunt import graph

            reached, self._cycles[unit.file.path] = [unit], []
            for each in reached:
                for link in each.links:
                    if link.target not in self._cycles and link.target.name == TERRAGRUNT_FILE:
                        self._cycles[link.target] = []
                        reached += filter(None, [self.at(link.target)])
            for cycle in graph.cycles(reached):
                for link in cycle.links:
                    self._cycles[link.unit].append(cycle)
        return self._cycles[unit.file.path]

    def generated_by(self, unit: Unit) -> Generated:
        """If its `generate` blocks may come from a file that it does not plainly include, those of any file count."""
        if unit not in self._generated:
            from tfdoctor.workspace.generated import Generated, takes_blocks_from_elsewhere

            lenders = self._shared_files if not unit.is_whole or takes_blocks_from_elsewhere(unit) else []
            generated = Generated(unit, [self._of(file) for file in lenders if file is not unit.file])
            if not unit.is_whole and not os.path.lexists(self._tree.repository / ".git"):
                generated.unread = unit.file  # The file that it includes may lie above the folder that was searched.
            self._generated[unit] = generated
        return self._generated[unit]

    def invalidate(self, path: Path) -> None:
        """Note that a file was changed, created or deleted."""
        for key in [key for key in self._parsed if key[1] == path]:
            del self._parsed[key]
        outdated = [own for own, unit in self._units.items() if unit.has_read(path)]
        for own in outdated:
            del self._units[own]
        if outdated or path.suffix == ".hcl":
            self._running.clear()
            self._generated.clear()
            self._cycles.clear()
            for name in ("all", "runnable", "_shared_files"):
                vars(self).pop(name, None)

    @cached_property
    def _shared_files(self) -> list[File]:
        """Those with a `generate` block that a unit may include or read: all but the units that have a source."""
        runnable = {unit.file.path for unit in self.all if unit.source.attribute}
        files = (self._tree.file(path) for path in self._tree.survey.terragrunt_files if path not in runnable)
        return [file for file in files if file and "generate" in file.text]
