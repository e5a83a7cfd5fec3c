"""One walk over the repository, for what can give a folder more than its own files show: Terragrunt, and links."""

from __future__ import annotations

import os
from pathlib import Path

from tfdoctor.storage.folders import is_generated
from tfdoctor.workspace.names import LOCK_FILE, is_configuration, is_test

MAX_SURVEYED_FOLDERS = 100_000
_NEVER_SOURCE = (".git", "node_modules")


class Survey:
    """The repository's Terragrunt files and linked files. It reads only names, and follows no link to a folder."""

    def __init__(self, repository: Path) -> None:
        self.terragrunt_files: list[Path] = []
        """Each .hcl file that may be a unit, or be included by one."""
        self.links: dict[str, list[Path]] = {}
        """The configuration files that are links, by the real path of their target."""
        pending = [str(repository)]
        for count, folder in enumerate(pending):
            if count == MAX_SURVEYED_FOLDERS:
                break
            pending += self._read(folder)
        self.complete = len(pending) <= MAX_SURVEYED_FOLDERS
        """False if the walk gave up, so that what it did not find may still exist."""

    def lacks(self, path: Path) -> bool:
        """Whether the file is of a kind that it lists, and is not listed."""
        if _may_be_terragrunt(path.name):
            return path not in self.terragrunt_files
        is_link = is_configuration(path.name) and os.path.islink(path)  # noqa: PTH114 - Path raises on a long name
        return is_link and path not in self.links.get(os.path.realpath(path), ())

    def _read(self, folder: str) -> list[str]:
        """Notes the files of one folder, and returns its subfolders."""
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            return []
        subfolders = []
        for entry in entries:
            name = entry.name
            if entry.is_dir(follow_symlinks=False):
                if name not in _NEVER_SOURCE and not (name.startswith(".") and is_generated(Path(name))):
                    subfolders.append(entry.path)
            elif _may_be_terragrunt(name):
                self.terragrunt_files.append(Path(entry.path))
            elif entry.is_symlink() and is_configuration(name):
                self.links.setdefault(os.path.realpath(entry.path), []).append(Path(entry.path))
        return subfolders


def _may_be_terragrunt(name: str) -> bool:
    return name.endswith(".hcl") and name != LOCK_FILE and not is_test(name)
