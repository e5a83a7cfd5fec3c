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
    for block in module.blocks:
        if block.type in ("variable", "output"):
            yield from _flags(block)
            if isinstance(description := block.value("description"), Tuple | Object):
                yield _unsuitable("string", description)
            if block.type == "variable":
                yield from _contradictions(block)
        elif block.type in ("resource", "removed"):
            yield from (each for lifecycle in block.blocks_of("lifecycle") for each in _flags(lifecycle))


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


def _contradictions(variable: Block) -> Iterator[Problem]:
    default = variable.value("default")
    if isinstance(default, Literal) and default.value is None and _is(variable, "nullable", False):
        detail = "A null default value is not valid when nullable=false."
        yield problem("Invalid default value for variable", detail, default)


def _is(block: Block, name: str, wanted: bool) -> bool:
    value = block.value(name)
    return isinstance(value, Literal) and value.value is wanted
