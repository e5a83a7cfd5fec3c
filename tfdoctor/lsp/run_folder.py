"""Works out in which folder Terraform ran, from the paths and the source lines that its log shows."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from tfdoctor import placing
from tfdoctor.lsp import callers
from tfdoctor.model import Problem, Run
from tfdoctor.storage.folders import TERRAGRUNT_CACHE, TERRAGRUNT_FILE
from tfdoctor.workspace import Workspace
from tfdoctor.workspace.names import LOCK_FILE, is_configuration
from tfdoctor.workspace.walking import walk

_MOST_PROBLEMS = 10
"""Each is looked for in every folder, and more would seldom tell two folders apart."""
_ABSOLUTE = re.compile(r"[/\\]|[A-Za-z]:[/\\]")


class _Fit(IntEnum):
    """How well one folder accounts for one problem."""

    NONE = 0
    NAME = 1
    """It has the file or the resource, and the log quotes no source to compare."""
    MOVED_LINES = 2
    EXACT_LINES = 3


class Candidates:
    """The folders of an editor's workspace in which Terraform or Terragrunt could run."""

    def __init__(self, tops: Sequence[Path]) -> None:
        self._tops = tops

    @cached_property
    def all(self) -> list[Path]:
        found = (
            folder
            for top in self._tops
            for folder, names in islice(walk(top), callers.MOST_FOLDERS)
            if TERRAGRUNT_FILE in names or any(map(is_configuration, names))
        )
        return list(dict.fromkeys(found))

    @cached_property
    def roots(self) -> list[Path]:
        """Those that no other folder calls as a module, and those that have been initialised even so."""
        called = {folder for top in self._tops for folder in callers.search(top)}
        return [folder for folder in self.all if folder not in called or (folder / LOCK_FILE).exists()]

    def choices(self, fitting: Sequence[Path]) -> list[dict[str, str]]:
        """What to offer the user: the folders that fit the log, the other roots, and then the modules."""
        kinds: dict[Path, str] = {}
        for kind, folders in (("fits", fitting), ("root", self.roots), ("module", self.all)):
            kinds |= {folder: kind for folder in folders if folder not in kinds}
        return [{"folder": str(folder), "kind": kind} for folder, kind in kinds.items()]

    def fitting(self, runs: Sequence[Run], problems: Sequence[Problem]) -> list[Path]:
        """The folders that the log points to. One is an answer; none, or several, is a question for the user."""
        named = self._named_by(runs, problems)
        if len(named) == 1:
            return named
        return best_fitting(named or self.all, runs, problems) or named

    def _named_by(self, runs: Sequence[Run], problems: Sequence[Problem]) -> list[Path]:
        """By Terragrunt's units, else by a `-chdir`, else by the absolute path of a file."""
        failed = [runs[index] for index in dict.fromkeys(each.run for each in problems) if index is not None] or runs
        if units := [run.unit for run in failed if run.unit and _parts(run.unit)]:
            first, *others = map(self._parents_of_unit, units)
            if shared := [folder for folder in first if all(folder in each for each in others)]:
                return shared
        directories = (run.directory for run in failed if run.directory)
        if named := [folder for directory in directories for folder in self._ending_like(directory)]:
            return list(dict.fromkeys(named))
        files = (each.location.reported_path for each in problems if each.location)
        parents = {"/" + "/".join(_parts(file + "/..")) for file in files if _ABSOLUTE.match(file)}
        return [folder for parent in parents for folder in self._ending_like(parent) if folder in self.roots]

    def _parents_of_unit(self, unit: str) -> list[Path]:
        """For the unit `app`, Terragrunt ran in `live/dev` or `live/prod` if both have an `app`."""
        units = self._ending_like(unit)
        if _ABSOLUTE.match(unit):
            return [top for top in self._tops if any(folder.is_relative_to(top) for folder in units)]
        return [folder.parents[len(_parts(unit)) - 1] for folder in units if _ends_with(folder.parts, _parts(unit))]

    def _ending_like(self, reported: str) -> list[Path]:
        """`/home/ci/repo/envs/prod` and `prod` can both mean the workspace's `envs/prod`. The longest match wins."""
        parts = _parts(reported)
        lengths: dict[Path, int] = {}
        for folder in self.all if parts else ():
            own = next(folder.relative_to(top).parts or (top.name,) for top in self._tops if folder.is_relative_to(top))
            if _ends_with(folder.parts, parts) or _ends_with(parts, own):
                lengths[folder] = min(len(parts), len(own))
        longest = max(lengths.values(), default=0)
        return [folder for folder, length in lengths.items() if length == longest]


def best_fitting(folders: Iterable[Path], runs: Sequence[Run], problems: Sequence[Problem]) -> list[Path]:
    """Those of `folders` whose source best matches what the problems quote. Empty if none matches at all."""
    telling = [problem for problem in problems if problem.location or problem.address]
    telling = sorted(telling, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    units = [None if problem.run is None else runs[problem.run].unit for problem in telling]
    scores = {}
    for folder in folders:
        workspaces = {unit: Workspace(folder / (unit or "")) for unit in set(units)}
        scores[folder] = sum(_fit(workspaces[unit], each) for unit, each in zip(units, telling, strict=True))
    best = max(scores.values(), default=0)
    return [folder for folder, score in scores.items() if score == best > 0]


def _fit(workspace: Workspace, problem: Problem) -> _Fit:
    reported = problem.location
    if reported is None:
        return _Fit.NAME if placing.place(placing.RunPaths(workspace), problem).site else _Fit.NONE
    # Placing searches far and wide for the file. Here it counts only where the path leads from this very folder.
    name = PurePosixPath(reported.reported_path.replace("\\", "/"))
    bases = {workspace.directory, workspace.root.directory}
    expected = {path for base in bases if os.path.isfile(path := os.path.normpath(base / name))}  # noqa: PTH113
    site = placing.place(placing.RunPaths(workspace), problem).site if expected else None
    if not site or str(site.file.path) not in expected:
        return _Fit.NONE
    # `../../modules/net/main.tf` leads to the same file from every neighbour, but only some of them call it.
    if name.suffix in (".tf", ".tofu") and len(name.parts) > 1:
        called = (module.directory for key, module in workspace.root.tree() if key)
        if site.file.path.parent not in called:
            return _Fit.NONE
    if not (problem.snippet and problem.snippet.lines):
        return _Fit.NAME
    return _Fit.EXACT_LINES if site.location.line == reported.line else _Fit.MOVED_LINES


def _parts(reported: str) -> tuple[str, ...]:
    """The names in a path of any system, less Terragrunt's cache and any `..` that it starts with."""
    names = re.split(r"[/\\]", os.path.normpath(reported.replace("\\", "/").partition(TERRAGRUNT_CACHE)[0]))
    return tuple(name for name in names if name not in ("", ".", ".."))


def _ends_with(parts: Sequence[str], ending: Sequence[str]) -> bool:
    return tuple(parts[-len(ending) :]) == tuple(ending)
