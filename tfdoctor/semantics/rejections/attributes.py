"""An attribute that an expression reads from a resource, a data source, a module or an object."""

import re

from tfdoctor import spelling
from tfdoctor.hcl import Reference, Step
from tfdoctor.semantics import readings
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.readings import AbsentAttribute, Holder
from tfdoctor.semantics.rejections import by_history, in_source, module_calls
from tfdoctor.semantics.rejections.inquiry import Inquiry, names_in
from tfdoctor.semantics.rejections.rejection import Rejection
from tfdoctor.workspace import Selection

_NOT_RESOURCES = ("var", "local", "each", "count", "path", "self", "terraform", "dependency", "include")
_QUOTED_REFERENCE = r"(?<![\w.-])[a-z]\w*(?:\.[\w*-]+|\[[^\[\]]*\])+"


def of_name(inquiry: Inquiry, name: str) -> Rejection | None:
    """For an attribute that a log names. None if what it is read from cannot be told."""
    holder = _holder(inquiry, name)
    if holder and holder.address[0] == "module":
        return None if holder.path else module_calls.of_output(inquiry, holder.address[1], name)
    if holder:
        return in_resource(inquiry, holder, name)
    for reference, step in _steps_named(inquiry, name):
        absent = readings.skipped_value(reference) or inquiry.follow(step)
        if isinstance(absent, AbsentAttribute) and absent.step is step:
            return in_object(reference, absent)
    return None


def of_deprecated(inquiry: Inquiry, name: str) -> Rejection | None:
    holder = _holder(inquiry, name)
    return by_history.future(holder.schema.nested(*holder.path, name)) if holder and holder.schema else None


def in_resource(inquiry: Inquiry, holder: Holder, name: str) -> Rejection | None:
    address, schema, path = ".".join(holder.address), holder.schema, holder.path
    if schema and schema.record.history.is_core and schema.record.child("outputs"):
        return Rejection("state-output" if path else "state-without-outputs", name, address=address)
    if schema and (inner := schema.nested(*path)) and inner.record.names:
        rejection = in_source.in_body(inquiry, [inner], name, "reference")
        return rejection and rejection._replace(address=address)
    resource_type = holder.address[-2]
    provider = Selection(resource_type.partition("_")[0])
    unknown = Rejection("not-indexed", name, certain=False, owner=resource_type, address=address, provider=provider)
    return None if path else unknown


def in_object(reference: Reference, absent: AbsentAttribute) -> Rejection:
    name, address = absent.step.name or "", reference.segment.data[reference.start : absent.step.start].decode()
    rejection, near = Rejection(absent.verdict, name, address=address), spelling.nearest(name, absent.offered)
    if absent.verdict == "not-in-iterator":
        return rejection._replace(suggestion=near.name if near else f"value.{name}")
    if near and near.slip:
        return rejection._replace(verdict="misspelt", suggestion=near.name)
    return rejection._replace(offered=absent.offered)


def _steps_named(inquiry: Inquiry, name: str) -> list[tuple[Reference, Step]]:
    references = inquiry.site.find(Reference) if inquiry.site else []
    return [(reference, step) for reference in references for step in reference.steps if step.name == name]


def _holder(inquiry: Inquiry, name: str) -> Holder | None:
    """From the source if it shows a resource or module call there, and otherwise from the line that the log quotes."""
    schemas, clues = inquiry.schemas, inquiry.clues
    for reference, step in _steps_named(inquiry, name):
        reading = readings.of_named_block(schemas.module, reference)
        holder = Holder.of_step(schemas, reading, step) if reading and step in reading.steps else inquiry.follow(step)
        if isinstance(holder, Holder):
            return holder
    for text in re.findall(_QUOTED_REFERENCE, clues.source or ""):
        names = [each for each in names_in(re.sub(r"\[[^\[\]]*\]", "", text)) if each != "*"]
        length = 3 if names[0] in ("data", "ephemeral") else 2
        if name in names[length:] and names[0] not in _NOT_RESOURCES:
            address, path = names[:length], names[length : names.index(name, length)]
            if names[0] == "module":
                return Holder(address, None, path)
            if "_" in address[-2]:
                releases = inquiry.named(address[-2].partition("_")[0])
                return Holder(address, BlockSchema.of(releases, ".".join(address[:-1])), path)
    is_own = re.search(rf"(self\.|ignore_changes\b.*\b){re.escape(name)}\b", clues.source or "")
    if is_own and inquiry.subject and inquiry.provider:
        return Holder([*inquiry.subject.split("."), clues.block_name or ""], inquiry.provider_schema)
    return None
