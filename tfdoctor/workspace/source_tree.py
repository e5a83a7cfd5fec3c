"""The files of the repository, each parsed when it is first asked for and kept until it changes."""

from __future__ import annotations

import os
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tfdoctor.hcl import File
from tfdoctor.storage.folders import absolute, upwards
from tfdoctor.workspace.files import MAX_FILE_BYTES, Files
from tfdoctor.workspace.names import is_source
from tfdoctor.workspace.walking import walk

if TYPE_CHECKING:
    from tfdoctor.workspace.survey import Survey

MAX_SEARCHED_FOLDERS = 500


def _real_folder(path: Path) -> str:
    """With links followed and a separator at its end, so that all that lies inside it starts with the same text."""
    return os.path.normcase(os.path.realpath(path)).removesuffix(os.sep) + os.sep


class SourceTree:
    """The repository around `directory`, which is where Terraform runs. It knows files, but no modules or units."""

    def __init__(self, directory: Path, files: Files | None = None) -> None:
        self.directory = absolute(directory)
        self.files = files or Files()
        self._files: dict[Path, File] = {}
        self._stale: set[Path] = set()
        self._paths_by_line: dict[str, dict[str, list[Path]]] = {}

    @cached_property
    def upwards(self) -> list[Path]:
        """`directory`, and each folder above it in the repository."""
        return upwards(self.directory)

    @property
    def repository(self) -> Path:
        return self.upwards[-1]

    def contains(self, path: Path) -> bool:
        """Whether the path is in the repository, once links are followed."""
        return "\0" not in str(path) and _real_folder(path).startswith(self._real_repository)

    @cached_property
    def _real_repository(self) -> str:
        return _real_folder(self.repository)

    def name(self, path: Path) -> str:
        """A path as Terraform would print it."""
        same_drive = path.anchor == self.directory.anchor
        return (Path(os.path.relpath(path, self.directory)) if same_drive else path).as_posix()

    def file(self, path: Path) -> File | None:
        """The file at an absolute path, or None if there is none."""
        earlier = self._files.get(path)
        if earlier and path not in self._stale:
            return earlier
        self._stale.discard(path)
        if not self.files.is_file(path):
            self._files.pop(path, None)
            return None
        unreadable = None
        try:
            data = self.files.read(path)
        except OSError as error:
            data, unreadable = b"", error.strerror or "it cannot be read"
        if len(data) > MAX_FILE_BYTES:
            data, unreadable = b"", f"it is larger than {MAX_FILE_BYTES >> 20} MB"
        if not earlier or (earlier.data, earlier.unreadable) != (data, unreadable):
            self._files[path] = File(path, self.name(path), data, unreadable=unreadable, earlier=earlier)
        return self._files[path]

    def file_names(self, directory: Path) -> list[str]:
        """The files in a folder, saved or not."""
        return self.files.names(directory)

    def paths_named(self, name: str, line: str = "") -> list[Path]:
        """The source files of that name at or below `directory`, as far as a short search finds them.

        With a `line`, given without any white space, only those that hold it.
        """
        paths = self._paths_by_name.get(name, [])
        if line and name not in self._paths_by_line:
            self._paths_by_line[name] = {}
            for file in filter(None, map(self.file, filter(self.contains, paths))):
                for squashed in {"".join(each.split()) for each in file.lines}:
                    self._paths_by_line[name].setdefault(squashed, []).append(file.path)
        return self._paths_by_line[name].get(line, []) if line else paths

    @cached_property
    def _paths_by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder, names in islice(walk(self.directory), MAX_SEARCHED_FOLDERS):
            for name in filter(is_source, names):
                found.setdefault(name, []).append(folder / name)
        return found

    @cached_property
    def survey(self) -> Survey:
        from tfdoctor.workspace.survey import Survey

        return Survey(self.repository)

    def invalidate(self, path: Path) -> None:
        """Note that a file was changed, created or deleted."""
        self._paths_by_line.pop(path.name, None)
        if path in self._files:
            self._stale.add(path)
        if "survey" in vars(self) and self.survey.lacks(path):
            del self.survey
