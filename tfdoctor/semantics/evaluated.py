"""Which parts of a module the engine evaluates, as opposed to reading them as keywords, types or addresses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from tfdoctor.hcl import (
    RESOURCE_BLOCKS,
    Attribute,
    Block,
    Call,
    Conditional,
    For,
    Node,
    Operation,
    Reference,
    is_forgiven,
)
from tfdoctor.workspace import Module

N = TypeVar("N", bound=Node)
T = TypeVar("T")

REPEATABLE_BLOCKS = (*RESOURCE_BLOCKS, "module")
META_BLOCKS = ("lifecycle", "provisioner", "connection")

_EVALUATED_BLOCKS = frozenset((*REPEATABLE_BLOCKS, "output", "provider", "check", "import", "variable"))
_STATIC_ARGUMENTS = {
    **dict.fromkeys(RESOURCE_BLOCKS, ("provider",)),
    "module": ("providers", "source", "version"),
    "provider": ("alias", "version"),
    "provisioner": ("when", "on_failure"),
    "lifecycle": ("ignore_changes", "create_before_destroy", "prevent_destroy", "destroy"),
    "dynamic": ("iterator",),
    "import": ("to", "provider"),
    "output": ("type", "description", "sensitive"),
}
# In JSON a provider's nested blocks look like objects, so any other root may be the iterator of a `dynamic` block.
_JSON_ROOTS = ("var", "local", "module", "data")


def per_block(function: Callable[[Block], Iterable[T]]) -> Callable[[Block], tuple[T, ...]]:
    """Keeps the result with the block, which outlives keystrokes elsewhere. It may depend on nothing outside it."""

    def remembered(block: Block) -> tuple[T, ...]:
        if function not in block.derived:
            block.derived[function] = tuple(function(block))
        result: tuple[T, ...] = block.derived[function]
        return result

    return remembered


@per_block
def attributes(block: Block) -> Iterator[Attribute]:
    """Those of a top-level block that are evaluated, at any depth."""
    if block.type not in _EVALUATED_BLOCKS or block.broken:
        return
    for attribute in block.all_attributes:
        blocks = attribute.blocks
        if attribute.name in _STATIC_ARGUMENTS.get(blocks[-1].type, ()) or blocks[-1].type == "action_trigger":
            continue
        if block.type != "variable" or blocks[-1].type == "validation":
            yield attribute


@lru_cache(maxsize=1)
def module_attributes(module: Module) -> list[tuple[Block, Attribute]]:
    """Every evaluated attribute with its top-level block. The rules ask for one module in turn, hence the cache."""
    found = [(block, attribute) for block in module.blocks for attribute in attributes(block)]
    return found + [(local.blocks[0], local) for local in _whole_locals(module)]


def _whole_locals(module: Module) -> Iterator[Attribute]:
    return (local for local in module.locals.values() if not local.blocks[0].broken)


def references(attribute: Attribute) -> Sequence[Reference]:
    found = _without_types(attribute.references, attribute) if attribute.all_references else ()
    if found and attribute.file.is_json and (attribute.name == "dynamic" or '"dynamic"' in attribute.value.text):
        return [reference for reference in found if reference.root in _JSON_ROOTS]
    return found


@lru_cache(maxsize=1)
def module_references(module: Module) -> list[tuple[Block, Attribute, Reference]]:
    found = [each for block in module.blocks for each in block_references(block)]
    return found + [(local.blocks[0], local, each) for local in _whole_locals(module) for each in references(local)]


@per_block
def block_references(block: Block) -> Iterator[tuple[Block, Attribute, Reference]]:
    return ((block, attribute, found) for attribute in attributes(block) for found in references(attribute))


def module_calls(module: Module) -> list[Call]:
    found = [each for block in module.blocks for each in _block_calls(block)]
    return found + [each for local in _whole_locals(module) for each in calls(local)]


@per_block
def _block_calls(block: Block) -> Iterator[Call]:
    return (each for attribute in attributes(block) for each in calls(attribute))


def calls(attribute: Attribute) -> Sequence[Call]:
    return _without_types(attribute.calls, attribute)


def _without_types(nodes: Sequence[N], attribute: Attribute) -> Sequence[N]:
    """The second argument of `convert` is a type constraint."""
    for call in attribute.calls:
        if call.name in ("convert", "core::convert") and len(call.arguments) > 1:
            nodes = [node for node in nodes if not call.arguments[1].start <= node.start < call.end]
    return nodes


def is_conditional(node: Node) -> bool:
    """Whether it is in one result of a conditional, where an error counts only if that result is chosen."""
    return any(isinstance(outer, Conditional) and node.start >= outer.condition.end for outer in node.ancestors())


def guards(node: Node) -> Iterator[Node]:
    """The branches, loop bodies and `content` blocks around the node, from the inside out."""
    inner = node
    for outer in node.ancestors():
        match outer:
            case Conditional(condition=first) | For(collection=first) if inner is not first:
                yield inner
            case Operation(operator="&&" | "||"):
                yield inner
            case Block(type="content", parent=Block(type="dynamic")):
                yield outer
        inner = outer


def is_always_read(node: Node) -> bool:
    """Whether evaluating its attribute evaluates it, whatever the values, and a failure in it counts."""
    return not is_forgiven(node) and all(isinstance(guard, Block) for guard in guards(node))


def repetition(block: Block) -> str | None:
    """`count` or `for_each`, if the block has one."""
    return next((name for name in ("count", "for_each") if name in block.attributes), None)


def name_length(reference: Reference) -> int:
    """How many of `Reference.names` identify what it refers to."""
    return 3 if reference.root in ("data", "ephemeral", "resource", "action") else 2


def declaration(module: Module, reference: Reference) -> Block | Attribute | None:
    """What a reference names. A module cannot read its own outputs."""
    return None if reference.root == "output" else module.declaration(reference.names)
