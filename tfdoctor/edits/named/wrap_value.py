"""Wrap a traced value in a call of `function`, on the line that cannot use it as it is."""

from tfdoctor.edits.expressions import wrapped
from tfdoctor.evaluator.failure import Failure
from tfdoctor.hcl import Attribute, Call, Expression, Reference, Step, Traversal
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site
from tfdoctor.workspace.names import is_values


def plan(_site: Site, trace: Trace, function: str) -> list[Edit]:
    failure = trace.failure
    if failure is None or failure.inner or is_values(failure.node.file.path.name):
        return []
    node = failure.node
    if isinstance(node, Step):
        return _before_step(node, function)
    if isinstance(node, Call) and failure.function and node.name.endswith(failure.function):
        return [edit for each in _refused_arguments(node, failure) for edit in wrapped(each, function)]
    is_whole_value = failure.mismatch is None or not failure.mismatch.path
    is_argument = isinstance(node, Expression) and isinstance(node.parent, Attribute | Call)
    return wrapped(node, function) if is_argument and is_whole_value else []


def _before_step(step: Step, function: str) -> list[Edit]:
    """`a.b[0]` becomes `f(a.b)[0]`. An attribute that fails right after a splat means the value before the splat."""
    whole = step.parent
    if not isinstance(whole, Reference | Traversal):
        return []
    before = list(whole.steps[: whole.steps.index(step)])
    if step.kind == "attribute" and before and before[-1].kind == "splat":
        step = before.pop()
    # After a splat the steps apply to each element, which a call around them would change.
    return [] if any(each.kind == "splat" for each in before) else wrapped(whole, function, end=step.start)


def _refused_arguments(call: Call, failure: Failure) -> list[Expression]:
    """All those of the refused kind, since the function names only the first."""
    if call.expanded or failure.call is not call:
        return []
    given = zip(call.arguments, failure.arguments, strict=False)
    return [written for written, value in given if value.type.kind == failure.value.type.kind]
