"""Module calls that give what the module does not declare, or leave out what it requires."""

from __future__ import annotations

from collections.abc import Iterator

from tfdoctor.checks import conformance
from tfdoctor.checks.context import Context
from tfdoctor.checks.levels import Levels, written
from tfdoctor.hcl import Block
from tfdoctor.model import Problem
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    levels = Levels(module, context.schemas, context.toolchain) if module.calls else None
    if levels is None or conformance.predates_schemas(levels):
        return
    for name, call in module.calls.items():
        if not call.broken:
            child = module.child(name)
            yield from _call(levels, call, child if child and not child.broken else None)


def _call(levels: Levels, call: Block, child: Module | None) -> Iterator[Problem]:
    level = levels.enter(levels.top, call)
    for item in call.items:
        name, form = written(item, level)
        is_input = not isinstance(item, Block) and (child is None or name in child.variables or name == "//")
        if not is_input and conformance.rejects(level.scopes, name, form):
            yield conformance.unsupported(item, name, form)
    given = {name for body in (call, *call.blocks_of("_")) for name in body.attributes}
    for name, variable in child.variables.items() if child and not call.file.is_override else ():
        if name not in given and "default" not in variable.attributes:
            yield conformance.missing(call, name)
