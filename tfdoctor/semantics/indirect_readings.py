"""What a reference reads by way of a local, a variable, a loop, `each` or `self`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tfdoctor.hcl import Reference, Step
from tfdoctor.semantics import origins
from tfdoctor.semantics.readings import Reading
from tfdoctor.workspace import Module


class AbsentAttribute(NamedTuple):
    """A step that reads from an object what it does not have."""

    step: Step
    offered: Sequence[str]
    verdict: Literal["not-in-type", "not-in-object", "not-in-iterator"]
    present: bool = True
    """False where the object is an element of a collection that may be empty."""


def of(module: Module, reference: Reference) -> Reading | AbsentAttribute | None:
    match origins.of(module, reference):
        case origins.Origin(origins.Instance(instance, many=False), [Step(kind="attribute"), *_] as steps, present):
            return Reading(instance, tuple(steps), present=present)
        case _ if origins.skips_value(reference):
            return AbsentAttribute(reference.steps[0], origins.OF_ITERATOR, "not-in-iterator")
        case origins.Origin(value, [step, *_], present) if step.name and (names := origins.names(value)):
            is_typed = isinstance(value, origins.Typed)
            return AbsentAttribute(step, names, "not-in-type" if is_typed else "not-in-object", present)
    return None
