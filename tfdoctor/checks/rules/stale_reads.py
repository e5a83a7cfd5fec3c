"""Reads that a provider's release broke, where the `schemas` rule does not look: in `try`, loops and other modules."""

import re
from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Attribute, Call, Step
from tfdoctor.model import Problem
from tfdoctor.semantics import attribute_conformance, evaluated
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.readings import Holder
from tfdoctor.semantics.rejections import by_history
from tfdoctor.semantics.upgrades import reads, reshaped
from tfdoctor.semantics.upgrades.reads import Read
from tfdoctor.workspace import Module

_NOT_BY_NUMBER = (
    "The given key does not identify an element in this collection value. "
    "An object only supports looking up attributes by name, not by numeric index."
)


def check(module: Module, context: Context) -> Iterator[Problem]:
    if not context.thorough:
        return
    known: dict[Module, ModuleSchemas] = {}
    for attribute in _attributes(module):
        for read in reads.with_indices(module, attribute):
            if read.module not in known:
                known[read.module] = ModuleSchemas(read.module, context.schemas, context.toolchain)
            top = known[read.module].of(read.resource)
            holder = top.nested(*read.path) if top and top.exists else None
            if holder and holder.record.child(read.name) and not holder.record.history.is_core:
                yield from _of_read(known[read.module], holder, read, context)


def _attributes(module: Module) -> Iterator[Attribute]:
    yield from (attribute for _, attribute in evaluated.module_attributes(module) if attribute.all_references)
    for resource in module.blocks_of("resource"):
        yield from reads.ignore_lists(resource)


def _of_read(schemas: ModuleSchemas, holder: BlockSchema, read: Read, context: Context) -> Iterator[Problem]:
    found = _of_new_shape(holder, read)
    if found is None and read.is_named:
        found = _of_lost_name(schemas, holder, read, context)
    if found is None:
        return
    problem, new_form = found
    # Code that tries the new form too is written for both releases.
    calls = (each for each in read.node.ancestors() if isinstance(each, Call) and each.name == "try")
    if not (new_form and any(re.search(new_form, call.text) for call in calls)):
        fails = read.is_ignored or (isinstance(read.node, Step) and evaluated.is_always_read(read.node))
        yield problem if fails else problem._replace(severity="warning")


def _of_new_shape(holder: BlockSchema, read: Read) -> tuple[Problem, str] | None:
    """The problem, and a pattern for the read as the new release takes it."""
    found = reshaped.of_read(holder, read)
    # The evaluator reports a call that fails.
    if found is None or isinstance(found.step, Call):
        return None
    if found.became_object:
        problem = Problem("Invalid index", _NOT_BY_NUMBER, location=found.step.location, facts=(found,))
        return problem, rf"\.{read.name}\.[a-z]"
    unindexed = attribute_conformance.wrong_step(holder, read.name, found.step)
    return (unindexed._replace(facts=(found,)), rf"\.{read.name}(\[0\]|\.0)") if unindexed else None


def _of_lost_name(
    schemas: ModuleSchemas, holder: BlockSchema, read: Read, context: Context
) -> tuple[Problem, str] | None:
    """The same for a name that the release has dropped. Outside an upgrade, only one that kb/_upgrades knows counts."""
    record = holder.record.child(read.name)
    if record is None or not record.is_gone:
        return None
    # The `schemas` rule judges the first name of each item in `ignore_changes`.
    if (read.is_ignored and not read.path) or not by_history.rejects([holder], read.name, "reference"):
        return None
    if not (record.replacement or context.toolchain.target(record.history.source)):
        return None
    where = Holder(read.resource.address.split("."), schemas.of(read.resource), read.path)
    successors = record.replacement.successors if record.replacement else ()
    new_form = "|".join(rf"\b{re.escape(each.split('.')[0])}\b" for each in successors)
    return attribute_conformance.no_attribute(schemas, where, read.name, read.node), new_form
