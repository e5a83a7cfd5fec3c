"""What a reference reads from the resource or module call that it names."""

from typing import NamedTuple

from tfdoctor.hcl import Block, Literal, Reference, Step
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module


class Reading(NamedTuple):
    """Attributes that are read from one instance of a block."""

    block: Block
    steps: tuple[Step, ...]
    """Those after the instance: `.tags` in `aws_eip.a[0].tags`."""
    static: bool = False
    """The engine checks the first step without evaluating anything."""
    present: bool = True
    """False where each instance is read in turn, and there may be none."""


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
