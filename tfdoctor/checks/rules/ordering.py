"""References in `depends_on` to an attribute, where a whole object is needed."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import RESOURCE_BLOCKS, Block, Reference
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    for block, attribute, reference in evaluated.module_references(module):
        if attribute.name == "depends_on" and block.type != "locals" and len(attribute.blocks) == 1:
            problem = _of_dependency(module, reference)
            if problem and not context.dialect(module).predates("module-repetition"):
                yield problem


def _of_dependency(module: Module, reference: Reference) -> Problem | None:
    target = evaluated.declaration(module, reference)
    extra = [step for step in reference.steps[evaluated.name_length(reference) - 1 :] if step.name]
    if not (extra and isinstance(target, Block) and target.type in RESOURCE_BLOCKS):
        return None
    detail = "References in depends_on must be to a whole object, not to an attribute."
    return Problem("Invalid depends_on reference", detail, location=extra[0].location)
