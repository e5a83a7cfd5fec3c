"""Finds a named edit and asks it for its changes."""

from __future__ import annotations

import importlib
from collections.abc import Mapping
from pathlib import Path

from tfdoctor.edits import named
from tfdoctor.edits.narrowing import narrowed
from tfdoctor.edits.safety import editable, still_parses
from tfdoctor.edits.text import by_file, overlap
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def names() -> list[str]:
    """The edits that entries can name."""
    stems = (path.stem for path in Path(named.__file__).parent.glob("[!_]*.py"))
    return sorted(stem.replace("_", "-") for stem in stems)


def plan(name: str, site: Site, arguments: Mapping[str, str]) -> tuple[Edit, ...]:
    """The changes of one of `names()`, each as small as it can be: all of them, or none if any is not safe."""
    module = importlib.import_module(f"{named.__name__}.{name.replace('-', '_')}")
    grouped = by_file(site.workspace, dict.fromkeys(module.plan(site, **arguments) or ()))
    planned: list[Edit] = []
    for file, edits in grouped.items():
        edits = [Edit(edit.location, edit.new_text.replace("\r\n", "\n").replace("\n", file.newline)) for edit in edits]
        if not editable(site.workspace, file) or overlap(file, edits) or not still_parses(file, edits):
            return ()
        planned += narrowed(file, edits)
    return tuple(planned)
