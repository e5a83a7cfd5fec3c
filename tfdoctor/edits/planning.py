"""Finds a named edit and asks it for its changes."""

import importlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

from tfdoctor.edits import named
from tfdoctor.edits.arguments import parameters
from tfdoctor.edits.narrowing import narrowed
from tfdoctor.edits.safety import is_editable, still_parses
from tfdoctor.edits.text import by_file, overlap
from tfdoctor.model import Edit
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Site


def names() -> list[str]:
    """The edits that entries can name."""
    stems = (path.stem for path in Path(named.__file__).parent.glob("[!_]*.py"))
    return sorted(stem.replace("_", "-") for stem in stems)


def load(name: str) -> ModuleType:
    """The module of one of `names()`."""
    return importlib.import_module(f"{named.__name__}.{name.replace('-', '_')}")


def plan(
    name: str, site: Site, written: Mapping[str, str], facts: Sequence[object], schemas: Schemas
) -> tuple[Edit, ...]:
    """An edit's changes, each as small as it can be. None at all if one is not safe, or if an argument is missing.

    `written` is the entry's `with`, filled in. `arguments.py` says how it and `facts` become arguments.
    """
    edit, arguments = load(name).plan, {}
    for parameter in parameters(edit):
        if (value := parameter.value(written, facts, schemas)) is not None:
            arguments[parameter.name] = value
        elif parameter.required:
            return ()
    grouped = by_file(site.workspace, dict.fromkeys(edit(site, **arguments)))
    planned: list[Edit] = []
    for file, edits in grouped.items():
        edits = [Edit(edit.location, edit.new_text.replace("\r\n", "\n").replace("\n", file.newline)) for edit in edits]
        if not is_editable(site.workspace, file) or overlap(file, edits) or not still_parses(file, edits):
            return ()
        planned += narrowed(file, edits)
    return tuple(planned)
