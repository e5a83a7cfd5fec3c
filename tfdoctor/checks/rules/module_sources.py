"""Local module sources that name no folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from tfdoctor.checks.context import Context
from tfdoctor.model import Problem
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    if module.unit and module.unit.source.attribute:
        return  # Its .tf files run from a copy of the unit's source.
    for name, directory in module.local_calls.items():
        source = module.calls[name].attributes["source"].value
        written = (source.string or "").replace("\\", "/")
        if not os.path.isdir(directory) and not _found_elsewhere(module, written):  # noqa: PTH112 - long names
            detail = f"Unable to evaluate directory symlink: lstat {written}: no such file or directory"
            yield Problem("Unreadable module directory", detail, location=source.location)


def _found_elsewhere(module: Module, source: str) -> bool:
    """From where a linked folder really is, or among the folders that Terragrunt or its hooks copy in."""
    units = module.workspace.units_running(module)
    if any(module.workspace.units.generated_by(unit).has_copying_hook for unit in units):
        return True
    starts = [Path(os.path.realpath(module.directory)), *(unit.directory for unit in units)]
    return any(os.path.isdir(os.path.normpath(start / source)) for start in starts)  # noqa: PTH112 - long names
