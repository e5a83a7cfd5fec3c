"""References that leave out the instance key of a repeated block, or give one to a single resource."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block, Literal, Reference
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import WrongInstanceKey
from tfdoctor.workspace import Module

_ADDRESS_LISTS = ("depends_on", "replace_triggered_by")


def check(module: Module, context: Context) -> Iterator[Problem]:
    if context.dialect(module).predates("first-class-expressions"):
        return
    # An override file that cannot be read may be what adds `count`.
    if any(file.broken and file.is_override for file in module.files):
        return
    for _, attribute, reference in evaluated.module_references(module):
        length = evaluated.name_length(reference)
        if len(reference.steps) < length or reference.root == "var" or attribute.name in _ADDRESS_LISTS:
            continue
        target = evaluated.declaration(module, reference)
        if isinstance(target, Block) and not target.broken and (wording := _wording(target, reference)):
            where = reference.prefix_location(length + 1)
            yield Problem(*wording, location=where, facts=(WrongInstanceKey(reference, target),))


def _wording(target: Block, reference: Reference) -> tuple[str, str] | None:
    """The summary and the detail, if the step after the block's name does not suit how the block is repeated."""
    step = reference.steps[evaluated.name_length(reference) - 1]
    repetition = evaluated.repetition(target)
    if target.type == "module":
        # This one is found only in evaluation.
        if repetition == "count" and step.name and evaluated.is_always_read(reference):
            detail = f'Did you mean to access attribute "{step.name}" for a specific element of the list?'
            return "Unsupported attribute", f"Can't access attributes on a list of objects. {detail}"
    elif repetition and step.name and step.name != "count":
        detail = f'has "{repetition}" set, its attributes must be accessed on specific instances.'
        return "Missing resource instance key", f"Because {target.address} {detail}"
    elif not repetition and step.kind == "index" and isinstance(step.key, Literal):
        detail = 'does not have "count" or "for_each" set, references to it must not include an index key.'
        return "Unexpected resource instance key", f"Because {target.address} {detail}"
    return None
