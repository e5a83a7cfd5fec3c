"""From what a variable is given to the value that it has: its default, its type, its marks and its validations."""

from tfdoctor.evaluator.frame import Frame, Shared
from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.value import Hop, Mark, Value, hidden
from tfdoctor.hcl import Attribute, Block, Node
from tfdoctor.semantics.modules.constants import constant, declared_type, is_set, per_declaration
from tfdoctor.semantics.modules.run import false_condition

_INVALID = "Invalid value for input variable"


@per_declaration
def unset(shared: Shared, variable: Block) -> Value:
    """For a variable that may be given anything."""
    type_ = declared_type(shared, variable).of_values(unknown=True)
    return _marked(hidden(type_, variable, variable.address), variable)


def default(frame: Frame, variable: Block) -> Value | None:
    """None if it has none."""
    written = variable.attributes.get("default")
    if written is None:
        return None
    value = _written_default(frame.shared, variable)
    try:
        return _marked(frame.convert(value, declared_type(frame.shared, variable)), variable)
    except MismatchError as error:
        detail = f"This default value is not compatible with the variable's type constraint: {error}."
        summary = "Invalid default value for variable"
        frame.fail("wrong-type", summary, detail, written.value, value, mismatch=error, rule=variable)
        return unset(frame.shared, variable)


@per_declaration
def _written_default(shared: Shared, variable: Block) -> Value:
    written = variable.attributes["default"]
    # A default in JSON is plain text, where the parser sees a template.
    is_misread = written.file.is_json and any(opening in written.value.text for opening in ("${", "%{"))
    value = hidden(place=written.value) if is_misread else constant(shared, written.value)
    return value.through(Hop("default", variable.address, written))


def accept(frame: Frame, variable: Block, given: Value) -> Value:
    """For a value that a caller, a file or an option gives."""
    place = assignment(variable, given)
    try:
        value = frame.convert(given, declared_type(frame.shared, variable))
    except MismatchError as error:
        detail = f"The given value is not suitable for {variable.address}: {error}."
        frame.fail("wrong-type", _INVALID, detail, place, given, mismatch=error, rule=variable)
        return unset(frame.shared, variable)
    if not (value.is_null and is_set(variable, "nullable", to=False)):
        return _marked(value, variable)
    if fallback := default(frame, variable):
        return fallback
    detail = f"The given value is not suitable for {variable.address}: required variable may not be set to null."
    frame.fail("null", "Required variable not set", detail, place, given, rule=variable)
    return unset(frame.shared, variable)


def validate(frame: Frame, variable: Block, value: Value) -> bool:
    """Whether no validation is known to fail."""
    count = len(frame.failures)
    for rule in variable.blocks_of("validation"):
        if found := false_condition(frame, rule):
            condition, message = found
            place = assignment(variable, value)
            frame.fail("validation", "Invalid value for variable", message, place, condition, other=value, rule=rule)
    return len(frame.failures) == count


def assignment(variable: Block, value: Value) -> Node:
    """Where Terraform says that the value was given: at the argument or in the file, or else at the variable."""
    last = [hop for hop in value.hops if hop.kind != "variable"][-1:]
    if last and last[0].kind in ("argument", "values-file") and isinstance(last[0].node, Attribute):
        return last[0].node.value
    return variable


def _marked(value: Value, variable: Block) -> Value:
    value = value.through(Hop("variable", variable.address, variable))
    if is_set(variable, "sensitive"):
        value = value.marked((Mark("sensitive", variable.address, variable),))
    return value.marked((Mark("ephemeral", variable.address, variable),)) if is_set(variable, "ephemeral") else value
