"""The folder that a module call's `source` was meant to name."""

import os
import posixpath
from pathlib import Path

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.workspace import Module

FIELDS = {
    "verdict": "`no-dot` if the source lacks only its `./`, `misspelt`, or `wrong-depth` for too few or many `../`; "
    "`exists` for a local source that is right",
    "written": "The `source`, with its quotes",
    "meant": "The path of a folder that holds a module, with quotes",
}

_MOST_LEVELS = 5


def gather(case: Case) -> Evidence:
    site = case.site
    value = site.top.value("source") if site and site.top and site.top.type == "module" else None
    if not (site and value and value.string) or site.module.downloaded:
        return Evidence()
    module, source = site.module, value.string.replace("\\", "/")
    if _holds_module(module, source):
        found = ("exists", source) if source.startswith(("./", "../")) else ("no-dot", f"./{source}")
    elif respelt := _respelt(module, source):
        found = "misspelt", respelt
    elif moved := _at_other_depth(module, source):
        found = "wrong-depth", moved
    else:
        return Evidence()
    if source.startswith("/") or any(character in found[1] for character in '"\\$%\n'):
        return Evidence()
    return Evidence({"verdict": found[0], "written": value.text, "meant": f'"{found[1]}"'})


def _holds_module(module: Module, source: str) -> bool:
    directory = Path(os.path.normpath(module.directory / source))
    workspace = module.workspace
    return directory != module.directory and workspace.contains(directory) and bool(workspace.module(directory).files)


def _respelt(module: Module, source: str) -> str | None:
    """With each name that does not exist replaced by a near one that does."""
    path = "."
    for name in posixpath.normpath(source).split("/"):
        here = module.directory / path
        if not module.workspace.contains(here):
            return None
        folders = next(os.walk(here), ("", [], []))[1]
        if name != ".." and name not in folders:
            same = [each for each in folders if each.lower() == name.lower()]
            near = None if same else spelling.nearest(name, folders)
            if not (same or near) or spelling.differ_in_number(name, near.name if near else name):
                return None
            name = near.name if near else same[0]
        path = f"{path}/{name}"
    return path.replace("./../", "../", path.startswith("./../")) if _holds_module(module, path) else None


def _at_other_depth(module: Module, source: str) -> str | None:
    rest = "/".join(name for name in source.split("/") if name not in ("", ".", ".."))
    paths = [f"{'../' * levels or './'}{rest}" for levels in range(_MOST_LEVELS)] if rest else []
    found = [path for path in paths if _holds_module(module, path)]
    return found[0] if len(found) == 1 else None
