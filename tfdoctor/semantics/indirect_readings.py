"""What a reference reads by way of a local, a variable, a loop, `each` or `self`."""

from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Step
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.modules import peeking
from tfdoctor.semantics.modules.instance import ModuleInstance
from tfdoctor.semantics.modules.layouts import BlockLayout
from tfdoctor.semantics.readings import AbsentAttribute, Holder


def of(schemas: ModuleSchemas, step: Step) -> Holder | AbsentAttribute | None:
    """The resource or module that the step reads from, or else the object that lacks its attribute."""
    value = peeking.read_from(schemas, step)
    if value is None:
        return None
    if isinstance(value.data, ModuleInstance) and value.data.caller:
        return Holder(value.data.caller.block.address.split("."), None)
    if isinstance(layout := value.type.layout, BlockLayout):
        return Holder(layout.block.address.split("."), layout.top, layout.schema.record.path)
    # Where each of its elements has the attribute, the fault is in how it is read, which a trace explains.
    in_each = all(step.name in member.names for member in value.type.members)
    if value.type.kind == "object" and step.name not in value.type.names and not in_each:
        return AbsentAttribute(step, value.type.names, "not-in-type" if _has_declared_type(value) else "not-in-object")
    return None


def _has_declared_type(value: Value) -> bool:
    return not value.known or any(hop.kind == "variable" and "object(" in hop.node.text for hop in value.hops)
