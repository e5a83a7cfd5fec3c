"""Where text comes from: the disk, under whatever an editor has not saved yet."""

from __future__ import annotations

import os
from pathlib import Path

MAX_FILE_BYTES = 4 * 1024 * 1024


def _is_file(path: os.PathLike[str]) -> bool:
    """A link to nothing counts, as a file that cannot be read. The methods of `Path` raise on a long name."""
    return os.path.isfile(path) or (os.path.islink(path) and not os.path.exists(path))  # noqa: PTH110, PTH113, PTH114


class Files:
    """A source of files. Paths are absolute. After `overlay`, call `Workspace.invalidate`."""

    def __init__(self) -> None:
        self._unsaved: dict[Path, bytes] = {}

    def overlay(self, path: Path, text: str | None) -> None:
        """Use `text` in place of the file, which need not exist; None goes back to the disk."""
        if text is None:
            self._unsaved.pop(path, None)
        else:
            self._unsaved[path] = text.encode(errors="replace")

    def is_file(self, path: Path) -> bool:
        return path in self._unsaved or _is_file(path)

    def read(self, path: Path) -> bytes:
        """At most one byte more than `MAX_FILE_BYTES`. Raises OSError."""
        if path in self._unsaved:
            return self._unsaved[path][: MAX_FILE_BYTES + 1]
        with path.open("rb") as stream:
            return stream.read(min(os.fstat(stream.fileno()).st_size, MAX_FILE_BYTES) + 1)

    def names(self, directory: Path) -> list[str]:
        """The files in a folder, sorted; none if it cannot be listed."""
        names = {path.name for path in self._unsaved if path.parent == directory}
        try:
            with os.scandir(directory) as entries:
                names.update(entry.name for entry in entries if _is_file(entry))
        except (OSError, ValueError):
            pass
        return sorted(names)
