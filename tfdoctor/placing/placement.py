"""Chooses a problem's place from what the log gives: a file and line, an address, or nothing."""

import re
from typing import NamedTuple

from tfdoctor.address import Address
from tfdoctor.hcl import RESOURCE_BLOCKS, Block, File
from tfdoctor.model import Location, Problem, Related, Snippet
from tfdoctor.placing import addresses, narrowing, paths, snippets
from tfdoctor.placing.paths import RunPaths
from tfdoctor.workspace import Module, Site, Workspace
from tfdoctor.workspace.names import is_values

_EXCERPT_LINES = 4


class Placement(NamedTuple):
    """Where a problem is in the user's source, as far as that was found."""

    location: Location | None = None
    site: Site | None = None
    """Only where the user's file still holds what the log was about."""
    excerpt: tuple[tuple[int, str], ...] = ()
    related: tuple[Related, ...] = ()
    """The problem's own, and those that placing found."""
    notes: tuple[str, ...] = ()
    address: str | None = None


def place(run_paths: RunPaths, problem: Problem, *, block: str | None = None, argument: str | None = None) -> Placement:
    """`block` and `argument` are an entry's hints. A line that the log gives stays, and they add a related place."""
    workspace, run = run_paths.workspace, run_paths.run
    if run and run.engine:
        workspace.engine = run.engine
    working = run_paths.working
    root = working.as_run

    if problem.location and problem.location.path:
        placement = _at(workspace, problem.location)
    elif problem.location:
        placement = _by_path(run_paths, problem, problem.location)
    else:
        placement = _by_named_file(run_paths, problem) or _by_address(root, problem)

    if placement.site and placement.site.module is not root:
        workspace.read_calls(root)

    related = [*problem.related, *_module_call(root, placement)]
    if hinted := _hinted(working, root, problem, placement.site, block, argument):
        if problem.location is None:
            related += [Related("this is what failed", placement.location)] if block and placement.location else []
            placement = _at(workspace, hinted.location)._replace(address=_address(root, placement))
        elif placement.location and not _same_line(placement.location, hinted.location):
            related.append(hinted)
    related = [each for each in related if each in problem.related or each.location != placement.location]
    return placement._replace(related=tuple(related), address=problem.address or _address(root, placement))


def _address(root: Module, placement: Placement) -> str | None:
    return placement.address or (addresses.address_of(placement.site, root) if placement.site else None)


def _same_line(first: Location, second: Location) -> bool:
    return (first.path, first.line) == (second.path, second.line)


def _at(workspace: Workspace, location: Location, *notes: str) -> Placement:
    site = Site.at(workspace, location)
    if site is None:
        return Placement(location)
    last = min(location.end_line or location.line, location.line + _EXCERPT_LINES - 1, len(site.file.lines))
    excerpt = tuple((line, site.file.lines[line - 1]) for line in range(location.line, last + 1))
    return Placement(location, site, excerpt, notes=notes)


def _by_path(run_paths: RunPaths, problem: Problem, reported: Location) -> Placement:
    snippet = problem.snippet or Snippet()
    changed: File | None = None
    guesses: list[tuple[File, int]] = []
    for file, trusted in run_paths.candidates(reported.reported_path, snippets.telling_line(snippet)):
        if not trusted and not snippets.may_be_in(file, snippet):
            continue
        shift = snippets.shift(file, snippet) if snippet.lines else 0
        in_context = not snippet.context or bool(snippets.context_blocks(file, snippet))
        if shift is not None and 0 < reported.line + shift <= len(file.lines) and (trusted or in_context):
            guesses = [(file, shift)] if trusted else [*guesses, (file, shift)]
            if trusted:
                break
        elif trusted:
            changed = changed or file
            # The right file, since mended. A copy of it elsewhere is not what failed.
            if in_context:
                break
    if len(guesses) == 1:
        file, shift = guesses[0]
        location = narrowing.in_line(file, reported.line + shift, problem)._replace(
            reported_path=reported.reported_path
        )
        moved = [f"The file has changed since the run: this was line {reported.line}."] if shift else []
        return _at(run_paths.workspace, location, *moved)
    if changed is None:
        return Placement(reported, excerpt=snippet.lines)
    note = f"{changed.name} no longer matches the log, so these lines are the log's."
    same_file = not snippet.context or snippets.context_blocks(changed, snippet)
    location = reported._replace(path=changed.path) if same_file else reported
    return Placement(location, excerpt=snippet.lines, notes=(note if snippet.lines else note.partition(",")[0] + ".",))


def _by_named_file(run_paths: RunPaths, problem: Problem) -> Placement | None:
    """Place a message that quotes both a file of values and a variable that the file sets."""
    names = re.findall(r'"([^"]+)"', narrowing.message_of(problem))
    for reported in filter(is_values, names):
        for file, trusted in run_paths.candidates(reported):
            if trusted and (named := [file.attributes[name] for name in names if name in file.attributes]):
                return _at(run_paths.workspace, named[0].name_location)
    return None


def _by_address(root: Module, problem: Problem) -> Placement:
    if problem.address:
        target = addresses.find(root, Address.parse(problem.address))
    else:
        target = addresses.first_named(root, narrowing.message_of(problem))
    if target is None:
        return Placement(excerpt=problem.snippet.lines if problem.snippet else ())
    found = target.declaration
    if not isinstance(found, Block):
        return _at(root.workspace, found.name_location)
    if not target.reached:
        return _at(root.workspace, found.header_location, "The error is inside the module that this block calls.")
    return _at(root.workspace, narrowing.in_block(found, problem))


def _module_call(root: Module, placement: Placement) -> list[Related]:
    """The user's call of the downloaded module that holds a place. Its folder is named after the calls, as `a.b`."""
    where = placement.location
    parts = paths.parts_of(str(where.path or where.reported_path)) if where else []
    keys = [parts[at + 2] for at in range(len(parts) - 3) if parts[at : at + 2] == [".terraform", "modules"]]
    call = addresses.own_call(root, keys[0].split(".")) if keys else None
    return [Related("the downloaded module is called here", call.header_location)] if call else []


def _hinted(
    working: Module, root: Module, problem: Problem, site: Site | None, kind: str | None, argument: str | None
) -> Related | None:
    block = site.top if site else None
    if kind == "provider":
        block = _provider(root, problem, site)
    elif kind == "backend":
        generated = working.unit.file.blocks_of("remote_state") if working.unit else []
        block = next(iter(generated), root.backend)
    elif kind == "terraform":
        settings = root.blocks_of("terraform")
        block = next(
            (b for b in settings if argument and narrowing.at_argument(b, argument)), next(iter(settings), None)
        )
    if block and argument and (location := narrowing.at_argument(block, argument)):
        return Related(f"`{argument}` is set here", location)
    return Related(f"the {kind} block is here", block.header_location) if block and kind else None


def _provider(root: Module, problem: Problem, site: Site | None) -> Block | None:
    top = site.top if site else None
    if top and top.type == "provider":
        return top
    if site and top and top.type in RESOURCE_BLOCKS:
        alias = (top.provider or "").partition(".")[2] or None
        source = site.module.provider_source(site.module.provider_name(top))
        return addresses.provider_block(site.module, source, alias) or addresses.provider_block(root, source, alias)
    blocks = [block for block in root.blocks_of("provider") if block.labels and "alias" not in block.attributes]
    words = set(re.findall(r"[a-z0-9]+", f"{problem.address or ''} {narrowing.message_of(problem)}".lower()))
    named = [block for block in blocks if block.labels[0] in words] or blocks
    return named[0] if len(named) == 1 else None
