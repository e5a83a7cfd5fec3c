"""Module calls that give what the module does not declare, or leave out what it requires."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block
from tfdoctor.model import Problem
from tfdoctor.semantics import conformance
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.rejections import by_history, module_calls
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    schemas = ModuleSchemas(module, context.schemas, context.toolchain)
    for name, call in module.calls.items() if schemas.apply else ():
        if not call.broken:
            child = module.child(name)
            yield from _call(schemas, call, child if child and not child.broken else None)


def _call(schemas: ModuleSchemas, call: Block, child: Module | None) -> Iterator[Problem]:
    body = schemas.inside([call])
    for item in call.items:
        name, form = body.written(item)
        is_input = not isinstance(item, Block) and (child is None or name in child.variables or name == "//")
        if not is_input and by_history.rejects(body.parts, name, form):
            yield conformance.unsupported(schemas, item, name, form)
    given = {name for each in (call, *call.blocks_of("_")) for name in each.attributes}
    for name, variable in child.variables.items() if child and not call.file.is_override else ():
        if name not in given and "default" not in variable.attributes:
            yield conformance.missing(call, name, module_calls.of_missing(Inquiry(schemas), call.labels[0], name))
