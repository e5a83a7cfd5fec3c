"""From a path in a log, perhaps another machine's, to the user's files that it may mean."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePath

from tfdoctor.hcl import File
from tfdoctor.model import Run
from tfdoctor.storage.folders import TERRAGRUNT_CACHE, is_generated
from tfdoctor.workspace import Module, Workspace
from tfdoctor.workspace.names import is_source

_MAX_PARTS = 64


def parts_of(reported: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", reported) if part not in ("", ".")][-_MAX_PARTS:]


def working_module(workspace: Workspace, run: Run | None) -> Module:
    """The folder that the run was in: its Terragrunt unit, its `-chdir`, or else the workspace's own."""
    for reported in (run.unit, run.directory) if run else ():
        if reported and (folder := _folder(workspace, reported.partition(TERRAGRUNT_CACHE)[0])):
            return workspace.module(folder)
    return workspace.module(workspace.directory)


def _folder(workspace: Workspace, reported: str) -> Path | None:
    parts = parts_of(reported)
    tails = (base.joinpath(*parts[start:]) for start in range(len(parts)) for base in workspace.upwards)
    for candidate in (workspace.directory / reported, *tails):
        folder = Path(os.path.normpath(candidate))
        if workspace.contains(folder) and (workspace.module(folder).unit or workspace.module(folder).files):
            return folder
    return None


class RunPaths:
    """The user's files that the paths in one run's log may mean. It remembers the disk, so it serves one report."""

    def __init__(self, workspace: Workspace, run: Run | None = None) -> None:
        self.workspace, self.run = workspace, run
        self._led_to: dict[str, dict[Path, bool]] = {}

    @property
    def working(self) -> Module:
        return self.workspace.module(self._directory)

    @cached_property
    def _directory(self) -> Path:
        return working_module(self.workspace, self.run).directory

    def candidates(self, reported: str, line: str = "") -> Iterator[tuple[File, bool]]:
        """Likeliest first, each with whether the path alone is proof enough.

        Of the files that share only their name with the path, a quoted `line` leaves just those that hold it.
        """
        workspace, parts = self.workspace, parts_of(reported)
        if not parts or not is_source(parts[-1]):
            return
        if reported not in self._led_to:
            self._led_to[reported] = self._existing(_paths(workspace, self.working, reported, parts))
        led_to = self._led_to[reported]
        yield from ((file, trusted) for path, trusted in led_to.items() if (file := workspace.file(path)))
        for path in workspace.paths_named(parts[-1], line):
            if path not in led_to and workspace.contains(path) and (file := workspace.file(path)):
                yield file, False

    def _existing(self, paths: Iterable[tuple[Path, bool]]) -> dict[Path, bool]:
        found: dict[Path, bool] = {}
        for written, trusted in paths:
            path = Path(os.path.normpath(written))
            if path not in found and self.workspace.files.is_file(path) and self.workspace.contains(path):
                found[path] = trusted
        return found


def _paths(workspace: Workspace, working: Module, reported: str, parts: Sequence[str]) -> Iterator[tuple[Path, bool]]:
    absolute = re.match(r"[/\\]|[A-Za-z]:[/\\]", reported) is not None
    if TERRAGRUNT_CACHE in parts:
        # UNIT/.terragrunt-cache/HASH/HASH/ holds a copy of the source from its `//` down.
        unit = _folder(workspace, reported.partition(TERRAGRUNT_CACHE)[0])
        working = workspace.module(unit) if unit else working
        rest, source = parts[parts.index(TERRAGRUNT_CACHE) + 3 :], working.as_run.directory
        yield from ((base.joinpath(*rest), True) for base in (source, *source.parents[: max(len(rest) - 1, 0)]))
        yield working.directory / parts[-1], False
    elif not absolute:
        yield working.as_run.directory.joinpath(*parts), True
        yield working.directory.joinpath(*parts), True
        yield workspace.directory.joinpath(*parts), working.unit is None or parts[-1].endswith(".hcl")
    if absolute:
        yield Path(reported), True

    own = not is_generated(PurePath(*parts))
    named = [part for part in parts if part != ".."]
    for start in range(len(named)):
        for base in workspace.upwards:
            whole = start == 0 and len(named) > 1
            yield base.joinpath(*named[start:]), own and (absolute or whole)
