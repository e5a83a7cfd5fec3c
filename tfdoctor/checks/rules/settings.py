"""Literal settings of the language's own blocks that have the wrong type, or contradict each other."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Block, Expression, Literal, Object, Tuple
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

_FLAGS = {
    "variable": ("sensitive", "nullable", "ephemeral", "const"),
    "output": ("sensitive", "ephemeral"),
    "lifecycle": ("create_before_destroy", "prevent_destroy", "destroy"),
}
_TEXTS_OF_FLAGS = ("true", "false", "1", "0")


def check(module: Module, context: Context) -> Iterator[Problem]:
    if context.dialect(module).predates("first-class-expressions"):
        return
    for block in (*module.blocks_of("variable"), *module.blocks_of("output")):
        description = block.attributes.get("description")
        if description and isinstance(description.value, (Tuple, Object)):
            yield _unsuitable("string", description.value)
        if not block.attributes.keys().isdisjoint(_FLAGS[block.type]):
            yield from _flags(block)
            yield from _null_default(block)
    for block in (*module.blocks_of("resource"), *module.blocks_of("removed")):
        for lifecycle in block.blocks_of("lifecycle"):
            yield from _flags(lifecycle)


def _flags(block: Block) -> Iterator[Problem]:
    for name in _FLAGS[block.type]:
        value = block.value(name)
        if isinstance(value, Literal):
            if not (value.value is None or isinstance(value.value, bool) or value.string in _TEXTS_OF_FLAGS):
                yield _unsuitable("a bool", value)
        elif isinstance(value, Tuple | Object):
            yield _unsuitable("a bool", value)


def _unsuitable(kind: str, value: Expression) -> Problem:
    return problem("Unsuitable value type", f"Unsuitable value: {kind} is required", value)


def _null_default(variable: Block) -> Iterator[Problem]:
    default, nullable = variable.value("default"), variable.value("nullable")
    if default and nullable and (default.text, nullable.text) == ("null", "false"):
        detail = "A null default value is not valid when nullable=false."
        yield problem("Invalid default value for variable", detail, default)
