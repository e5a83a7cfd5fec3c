"""Finds who may call a module without parsing the repository, since a module runs under its callers' lock files."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tfdoctor.workspace import Files
from tfdoctor.workspace.names import is_configuration
from tfdoctor.workspace.walking import walk

_LOCAL_SOURCE = re.compile(r'source"?\s*[=:]\s*"(\.\.?/[^"\n\0]*)"')
MOST_FOLDERS = 20_000


def search(root: Path) -> dict[Path, set[Path]]:
    """Maps each module under `root` to the folders that call it by a local source. Hidden folders are skipped."""
    callers: dict[Path, set[Path]] = {}
    files = Files()
    for folder, names in islice(walk(root), MOST_FOLDERS):
        for path in (folder / name for name in names if is_configuration(name)):
            with suppress(OSError):
                note(callers, path, files.read(path).decode(errors="replace") if files.is_file(path) else "")
    return callers


def note(callers: dict[Path, set[Path]], path: Path, text: str) -> None:
    """Adds the calls that one file makes."""
    for source in _LOCAL_SOURCE.findall(text) if is_configuration(path.name) else ():
        callers.setdefault(Path(os.path.normpath(path.parent / source)), set()).add(path.parent)


def transitive(directory: Path, callers: dict[Path, set[Path]]) -> list[Path]:
    """The callers of `directory`, their callers, and so on."""
    found = [directory]
    for each in found:
        found += sorted(callers.get(each, set()).difference(found))
    return found[1:]
