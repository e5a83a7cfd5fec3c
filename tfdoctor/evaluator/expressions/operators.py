"""Operators and the conditional."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.comparison import equal
from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import Hop, Number, Origin, Value, boolean, hidden, marks_of, number, unknown
from tfdoctor.hcl import Call, Conditional, Expression, Literal, Operation, Reference, Template, Traversal

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC: dict[str, Callable[[Any, Any], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "%": lambda left, right: left - right * int(Fraction(left, right)),
}


def operation(frame: Frame, node: Operation) -> Value:
    sign = node.operator
    if sign in ("&&", "||"):
        return _logical(frame, node)
    if sign in ("==", "!="):
        operands = [frame.evaluate(each) for each in node.operands]
        frame.shared.budget.spend(min(each.size for each in operands))
        same = equal(*operands)
        origin = Origin("computed", node, tuple(operands))
        result = unknown(types.BOOL, node, *operands) if same is None else boolean(same == (sign == "=="), origin)
        return result.marked(marks_of(operands))
    wanted = types.BOOL if sign == "!" else types.NUMBER
    operands = [_operand(frame, frame.evaluate(each), wanted, each) for each in node.operands]
    data = _compute(sign, *(each.data for each in operands)) if all(each.known for each in operands) else None
    is_negative_number = sign == "-" and len(operands) == 1 and isinstance(node.operands[0], Literal)
    origin = Origin("written", node) if is_negative_number else Origin("computed", node, tuple(operands))
    if data is None:
        result = frame.doubt(types.BOOL if sign in _COMPARISONS else wanted, node, *operands)
    else:
        result = boolean(data, origin) if isinstance(data, bool) else number(data, origin)
    return result.marked(marks_of(operands))


def _operand(frame: Frame, value: Value, wanted: Type, node: Expression) -> Value:
    return frame.require(value, wanted, "Operation failed" if value.is_null else "Invalid operand", "The operand", node)


def _compute(sign: str, left: Any, right: Any = None) -> Number | bool | None:
    """None where Terraform's binary numbers could give something else, such as infinity, a rounding or minus zero."""
    if right is None:
        return not left if sign == "!" else -left or None
    if sign in _COMPARISONS:
        return bool(_COMPARISONS[sign](left, right)) if left != right or numbers.is_exact(left) else None
    if not (numbers.is_exact(left) and numbers.is_exact(right)) or (sign in "/%" and right == 0):
        return None
    result = _ARITHMETIC[sign](left, right)
    is_minus_zero = result == 0 and sign in "*/%" and min(left, right) < 0
    return None if is_minus_zero or max(abs(result.numerator), result.denominator) >= numbers.LARGEST else result


def _logical(frame: Frame, node: Operation) -> Value:
    """Recent releases forgive a failure on one side if the other is `decisive`: true for `||`, false for `&&`."""
    decisive, (first, second) = node.operator == "||", node.operands
    left, left_failures = _side(frame, first, is_needed=True)
    right, right_failures = _side(frame, second, is_needed=left.data is (not decisive))
    failures, forgives = left_failures + right_failures, frame.shared.short_circuits
    # They also let a null operand through, in ways that we do not follow.
    is_certain = all(each.summary != "Operation failed" for each in failures) and all(
        failed or side.data is (not decisive) for side, failed in ((left, left_failures), (right, right_failures))
    )
    if failures and (is_certain or forgives is False):
        frame.failures += failures
        return hidden(types.BOOL, node)
    frame.latent += failures
    deciding = [each for each in (left, right) if each.data is decisive][:1]
    frame.doubts += bool(failures) and not (deciding and forgives)
    if deciding or (left.known and right.known):
        result = boolean(bool(deciding) == decisive, Origin("computed", node, tuple(deciding or (left, right))))
        return result.marked(marks_of(deciding or (left, right)))
    return unknown(types.BOOL, node, left, right)


def _side(frame: Frame, operand: Expression, *, is_needed: bool) -> tuple[Value, list[Failure]]:
    count, reached = len(frame.failures), frame.reached
    frame.reached = reached and is_needed
    value = _operand(frame, frame.enter(operand), types.BOOL, operand)
    frame.reached = reached
    failures = frame.take_failures(count)
    return hidden(types.BOOL, operand) if failures else value, failures


def conditional(frame: Frame, node: Conditional) -> Value:
    count = len(frame.failures)
    given = frame.evaluate(node.condition)
    summary = "Null condition" if given.is_null else "Incorrect condition type"
    condition = frame.require(given, types.BOOL, summary, "The condition", node.condition)
    doubts = frame.doubts
    then, then_type = _branch(frame, node.then, condition.data if condition.known else None)
    otherwise, otherwise_type = _branch(frame, node.otherwise, not condition.data if condition.known else None)
    if len(frame.failures) > count:
        return hidden(place=node)
    # An untyped null takes the other result's type.
    typed = [each for each in (then_type, otherwise_type) if each.kind != "any"]
    frame.shared.budget.spend((then.size + otherwise.size) // 32)
    common = unify(typed)
    if common is None:
        detail = "The true and false result expressions must have consistent types."
        summary = "Inconsistent conditional result types"
        return frame.fail("inconsistent", summary, detail, node.then, then, other=otherwise)
    frame.doubts += len(typed) > 1 and any(each.holds("unseen", "any") for each in (*typed, common))
    if not condition.known:
        # A call that fails in the other branch would leave this one's type as it is.
        common = types.UNSEEN if frame.doubts > doubts and len(typed) > 1 and typed[0] != typed[1] else common
        return unknown(common.of_values(unknown=True), node, condition).marked(condition.marks)
    try:
        result = frame.convert(then if condition.data else otherwise, common)
    except MismatchError:
        return frame.doubt(types.UNSEEN, node)
    return result.marked(condition.marks).through(Hop("branch", "", node.condition, condition=condition))


def _branch(frame: Frame, branch: Expression, taken: bool | None) -> tuple[Value, Type]:
    """Its value, and the type that it asks of the result. A failure counts only in a branch that is taken."""
    if taken:
        value = frame.enter(branch)
        return value, value.type
    doubts = frame.doubts
    value, failed = frame.suppose(branch)
    inner = branch.unwrapped
    if taken is None:
        frame.doubts += failed
        return value, types.UNSEEN if failed else value.type
    may_fail, frame.doubts = frame.doubts > doubts, doubts
    if failed:
        # A reference or call that fails has no type, and so asks for none. Other failures keep a part of theirs.
        steps = inner.steps if isinstance(inner, Reference | Traversal) else ()
        is_untyped = isinstance(inner, Reference | Call) and all(step.kind != "splat" for step in steps)
        return value, types.ANY if is_untyped else types.UNSEEN
    return value, types.UNSEEN if may_fail and not isinstance(inner, Template | Operation) else value.type
