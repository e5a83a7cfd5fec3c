"""Which modules to check again after an edit."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from tfdoctor.workspace import Module, Workspace

_MOST_NEIGHBOURS = 10
"""For each file. A module that hundreds of others call is tried with a few of them."""


class Scope:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._around: dict[Path, list[Path]] = {}

    def folders(self, shown: Iterable[Path | None], edited: Iterable[Path | None]) -> list[Path]:
        """The modules of the files that a finding shows, and of the edited ones with those that they pass values to."""
        found = [self._owner(path).directory for path in shown if path]
        for path in filter(None, edited):
            if path not in self._around:
                owner = self._owner(path)
                self._around[path] = [owner.directory, *islice(self._neighbours(path, owner), _MOST_NEIGHBOURS)]
            found += self._around[path]
        return [each for each in dict.fromkeys(found) if not self._workspace.module(each).downloaded]

    def _owner(self, path: Path) -> Module:
        """A file of values or data may lie in a folder below the module that reads it, such as env/."""
        workspace = self._workspace
        above = (workspace.module(each) for each in path.parents if each.is_relative_to(workspace.repository))
        return next((module for module in above if module.files or module.unit), workspace.module(path.parent))

    def _neighbours(self, path: Path, module: Module) -> Iterator[Path]:
        yield from {caller.directory: None for caller, _ in module.callers()}
        if path.suffix == ".hcl":
            units = (unit for unit in self._workspace.units.all if unit.has_read(path))
            yield from (each for unit in units for each in (unit.directory, unit.source.directory) if each)
        yield from (child.directory for _, child in module.as_run.tree() if child is not module)
