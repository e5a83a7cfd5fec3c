"""Signs that a file which the repository lacks is put there before Terragrunt runs."""

import os
from fnmatch import fnmatchcase
from pathlib import Path

from tfdoctor.semantics.units.paths import WrongPath
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.terragrunt.run import STACK_FILE
from tfdoctor.workspace import Workspace


def may_be_supplied(workspace: Workspace, wrong: WrongPath) -> bool:
    path = wrong.missing.path
    if path is None:
        places = [folder / wrong.written for folder in _above(workspace, wrong.unit.directory)]
    else:
        places = [path if wrong.missing.kind == "include" else path / TERRAGRUNT_FILE]
    signs = (_has_pattern, _is_ignored_by_git, _is_in_submodule, _may_come_from_stack)
    return any(sign(workspace, place) for place in places for sign in signs)


def _above(workspace: Workspace, path: Path) -> list[Path]:
    return [folder for folder in path.parents if folder.is_relative_to(workspace.repository)]


def _has_pattern(workspace: Workspace, path: Path) -> bool:
    """`env.hcl` is copied from `env.hcl.example`, `env.hcl.aws` or `env.sample.hcl`."""
    names = (name for name in workspace.files.names(path.parent) if name != STACK_FILE)
    return any(name.startswith(f"{path.stem}.") and path.suffix in name for name in names)


def _is_ignored_by_git(workspace: Workspace, path: Path) -> bool:
    for folder in _above(workspace, path):
        listing, relative = workspace.file(folder / ".gitignore"), path.relative_to(folder)
        names = [*relative.parts, *(each.as_posix() for each in (relative, *relative.parents[:-1]))]
        patterns = (line.strip().strip("/").removeprefix("**/") for line in listing.lines) if listing else ()
        if any(fnmatchcase(name, pattern) for pattern in patterns for name in names):
            return True
    return False


def _is_in_submodule(workspace: Workspace, path: Path) -> bool:
    """One that has not been fetched is an empty folder."""
    listing = workspace.file(workspace.repository / ".gitmodules")
    settings = (line.partition("=") for line in listing.lines) if listing else ()
    folders = [workspace.repository / value.strip() for name, _, value in settings if name.strip() == "path"]
    return any(path.is_relative_to(folder) and not os.path.lexists(folder / ".git") for folder in folders)


def _may_come_from_stack(workspace: Workspace, path: Path) -> bool:
    """A stack can generate its units beside its own file."""
    stacks = filter(None, (workspace.file(folder / STACK_FILE) for folder in _above(workspace, path)))
    return path.name == TERRAGRUNT_FILE and any("no_dot_terragrunt_stack" in file.text for file in stacks)
