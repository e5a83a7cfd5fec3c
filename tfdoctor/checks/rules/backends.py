"""`backend` and `cloud` blocks that conflict, or that name no backend."""

from collections.abc import Iterator

from tfdoctor.checks import fixed_bodies
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem, repeated
from tfdoctor.hcl import Block, Tuple
from tfdoctor.model import Problem, Related
from tfdoctor.semantics import bodies
from tfdoctor.workspace import Module

_STORES = ("backend", "cloud", "state_store")


def check(module: Module, context: Context) -> Iterator[Problem]:
    if module.backend is None:
        return
    # Each override file replaces what came before it, so only blocks of one layer can conflict.
    ordinary = [file for file in module.files if not file.is_override]
    for layer in (ordinary, *([file] for file in module.files if file.is_override)):
        settings = [block for file in layer for block in file.blocks_of("terraform")]
        stores = [block for outer in settings for block in outer.blocks if block.type in _STORES]
        yield from (each for extra in stores[1:] for each in _conflict(stores[0], extra, layer is ordinary))
    block = module.backend
    if block.type == "backend" and not block.labels:
        yield problem("Missing type for backend", "All backend blocks must have 1 labels (type).", block)
    elif not (block.file.is_json or module.callers()):  # The engine ignores a child module's.
        yield from _cloud(block) if block.type == "cloud" else _backend(block)


def _conflict(first: Block, second: Block, is_ordinary: bool) -> Iterator[Problem]:
    if first.type == second.type == "cloud":
        start = "A module may have only one 'cloud' block. It was previously configured"
        yield repeated("Duplicate HCP Terraform configurations", start, second, first)
    elif first.type != second.type and is_ordinary:
        one, other = sorted((first, second), key=lambda block: ("cloud", "state_store", "backend").index(block.type))
        summary = f"Conflicting '{one.type}' and '{other.type}' configuration blocks are present"
        detail = "A module may declare only one block for configuring state storage."
        yield problem(summary, detail, other, Related(f"the {one.type} block", one.header_location))


def _backend(block: Block) -> Iterator[Problem]:
    """A type that is only unfamiliar may be a newer release's."""
    name = block.labels[0]
    if name == "cloud" or bodies.meant_backend(name):
        yield problem("Unsupported backend type", f'There is no backend type named "{name}".', block.label_nodes[0])


def _cloud(block: Block) -> Iterator[Problem]:
    if definition := bodies.named("cloud"):
        yield from fixed_bodies.problems(block, definition)
    for workspaces in block.blocks_of("workspaces"):
        tags = workspaces.value("tags")
        if workspaces.string("name") and isinstance(tags, Tuple) and tags.items:
            detail = 'Only one of workspace "tags" or "name" is allowed.'
            yield problem("Invalid workspaces configuration", detail, workspaces)
