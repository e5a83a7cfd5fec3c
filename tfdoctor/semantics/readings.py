"""What a reference reads from the resource or module call that it names."""

import typing
from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.hcl import Attribute, Block, Literal, Reference, Step
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.workspace import Module

_OF_ITERATOR = ("key", "value")


class Reading(NamedTuple):
    """Attributes that are read from one instance of a block."""

    block: Block
    steps: tuple[Step, ...]
    """Those after the instance: `.tags` in `aws_eip.a[0].tags`."""
    static: bool = False
    """The engine checks the first step without evaluating anything."""


class Holder(NamedTuple):
    """What an attribute is read from. For `port` in `aws_lb.a.health[0].port`, that is `health` in `aws_lb.a`."""

    address: Sequence[str]
    """The names of a resource or module call."""
    schema: BlockSchema | None
    """The resource's."""
    path: Sequence[str] = ()

    @classmethod
    def of_step(cls, schemas: ModuleSchemas, reading: Reading, step: Step) -> "Holder":
        path = [each.name for each in reading.steps[: reading.steps.index(step)] if each.name]
        return cls(reading.block.address.split("."), schemas.of(reading.block), path)


class AbsentAttribute(NamedTuple):
    """A step that reads from an object what it does not have."""

    step: Step
    offered: Sequence[str]
    verdict: typing.Literal["not-in-type", "not-in-object", "not-in-iterator"]


def skipped_value(reference: Reference) -> AbsentAttribute | None:
    """For `rule.port` in a `dynamic "rule"` block, whose iterator has only `key` and `value`."""
    attribute = reference.enclosing(Attribute)
    is_iterator = attribute is not None and not reference.bound and reference.root in attribute.iterators
    if is_iterator and len(reference.names) > 1 and reference.names[1] not in _OF_ITERATOR:
        return AbsentAttribute(reference.steps[0], _OF_ITERATOR, "not-in-iterator")
    return None


def of_named_block(module: Module, reference: Reference) -> Reading | None:
    """None for a reference that names no such block, and for one whose instance key is missing or not wanted."""
    is_address = reference.root not in ("var", "local") and not reference.bound
    block = evaluated.declaration(module, reference) if is_address else None
    if not isinstance(block, Block) or block.broken:
        return None
    steps = tuple(reference.steps[evaluated.name_length(reference) - 1 :])
    repetition = evaluated.repetition(block)
    if not steps or bool(repetition) == (steps[0].kind == "attribute"):
        return None
    if not repetition:
        return Reading(block, steps, static=block.type != "module")
    # A splat over a map of instances reads the map itself, whose attributes are the keys.
    if len(steps) == 1 or (steps[0].kind == "splat" and "for_each" in block.attributes):
        return None
    return Reading(block, steps[1:], static=block.type != "module" and isinstance(steps[0].key, Literal))
