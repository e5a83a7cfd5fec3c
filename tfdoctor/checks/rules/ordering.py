"""References that `depends_on` and destroy-time provisioners may not hold."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Reference
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module

_AT_DESTROY = ("self", "count", "each", "path", "terraform", "tofu")


def check(module: Module, context: Context) -> Iterator[Problem]:
    for block, attribute, reference in evaluated.module_references(module):
        if attribute.name == "depends_on" and block.type != "locals" and len(attribute.blocks) == 1:
            problem = _of_dependency(module, reference)
        elif reference.root not in _AT_DESTROY and _runs_at_destroy(attribute):
            detail = "Destroy-time provisioners may only reference attributes of the related resource."
            problem = Problem("Invalid reference from destroy provisioner", detail, location=reference.location)
        else:
            continue
        # Terraform 0.12 only warned of the second.
        if problem and not context.dialect(module).predates("module-repetition"):
            yield problem


def _of_dependency(module: Module, reference: Reference) -> Problem | None:
    target = evaluated.declaration(module, reference)
    extra = [step for step in reference.steps[evaluated.name_length(reference) - 1 :] if step.name]
    if not (extra and isinstance(target, Block) and target.type in RESOURCE_BLOCKS):
        return None
    detail = "References in depends_on must be to a whole object, not to an attribute."
    return Problem("Invalid depends_on reference", detail, location=extra[0].location)


def _runs_at_destroy(attribute: Attribute) -> bool:
    provisioner = attribute.blocks[1] if len(attribute.blocks) > 1 else None
    when = provisioner.value("when") if provisioner and provisioner.type == "provisioner" else None
    return when is not None and when.text.strip('"') == "destroy"
