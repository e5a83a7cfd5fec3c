"""Notices changes on disk by looking again at just what was read.

This needs no file watcher, which not every client has, and never walks a folder.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Container
from pathlib import Path

from tfdoctor.workspace import Files

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """A file's time, size and inode, of which one changes when it does. None if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 - this runs for hundreds of files each second
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    """A set of paths, each with the stamp that it had when last looked at."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    def __contains__(self, path: Path) -> bool:
        return path in self._stamps

    def add(self, path: Path) -> None:
        """Call this before reading the file or listing the folder, which need not exist."""
        if path not in self._stamps:
            self._stamps[path] = stamp(path)

    def keep(self, wanted: Callable[[Path], bool]) -> None:
        """Stops watching the paths that are not wanted."""
        self._stamps = {path: known for path, known in self._stamps.items() if wanted(path)}

    def bytes_in(self, folders: Container[Path]) -> int:
        """The total size of the watched files that lie directly in these folders."""
        return sum(known[1] for path, known in self._stamps.items() if known and path.parent in folders)

    def changes(self) -> list[Path]:
        """What has changed since it was added, or since the last call."""
        changed = {path: now for path, known in self._stamps.items() if (now := stamp(path)) != known}
        self._stamps |= changed
        return list(changed)


class WatchedFiles(Files):
    """A source of files that watches each one that is asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.watch = Watch()

    def is_file(self, path: Path) -> bool:
        self.watch.add(path)
        return super().is_file(path)

    def names(self, directory: Path) -> list[str]:
        self.watch.add(directory)
        return super().names(directory)
