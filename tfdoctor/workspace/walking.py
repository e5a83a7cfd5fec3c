"""Walks the user's folders."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def walk(
    top: Path, skip: Callable[[Path], bool] = lambda _: False, unreadable: Callable[[OSError], None] | None = None
) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with the names of its files, in order. `unreadable` is told of each that cannot be listed.

    It enters no link, and no hidden folder, which keeps it out of .terraform and .terragrunt-cache.
    """
    for folder, folders, names in os.walk(top, onerror=unreadable):
        here = Path(folder)
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and name != "node_modules" and not skip(here / name)
        )
        yield here, names
