"""Evaluates each kind of expression."""

from collections.abc import Callable
from typing import Any

from tfdoctor.evaluator.expressions import loops, operators, traversal
from tfdoctor.evaluator.frame import MAX_NESTING, Frame
from tfdoctor.evaluator.functions import calling
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.value import (
    MAX_DEPTH,
    MAX_SIZE,
    Hop,
    Key,
    Origin,
    TooLargeError,
    Value,
    boolean,
    hidden,
    marks_of,
    null,
    number,
    object_value,
    string,
    tuple_value,
    unknown,
)
from tfdoctor.hcl import (
    Call,
    Conditional,
    Expression,
    For,
    Literal,
    Name,
    Object,
    Operation,
    Parentheses,
    Reference,
    Template,
    Traversal,
    Tuple,
)

_TOO_DEEP = f"a value passes through more than {MAX_NESTING} expressions"
_TOO_LARGE = f"a value has more than {MAX_SIZE:,} elements or {MAX_DEPTH} levels"


class Interpreter(Frame):
    def evaluate(self, expression: Expression) -> Value:
        budget = self.shared.budget
        if not budget.spend(1):
            return _opaque(self, expression)
        if budget.nesting >= MAX_NESTING:
            return self._give_up(_TOO_DEEP, expression)
        nesting = budget.nesting
        budget.nesting += 1
        try:
            return _EVALUATORS.get(type(expression), _opaque)(self, expression)
        except TooLargeError:
            return self._give_up(_TOO_LARGE, expression)
        except RecursionError:
            return self._give_up(_TOO_DEEP, expression)
        finally:
            budget.nesting = nesting

    def start_of(self, reference: Reference, steps: int) -> Value:
        value, used = self.bound.get(reference.root), 0
        if value is None:
            value, used = self.names.resolve(reference, self)
        return traversal.follow(self, value, reference.steps[used:steps]) if steps > used else value

    def _give_up(self, limit: str, expression: Expression) -> Value:
        self.shared.budget.exceeded = limit
        return _opaque(self, expression)


def _opaque(frame: Frame, node: Expression) -> Value:
    frame.doubts += 1
    return hidden(place=node)


def _literal(frame: Frame, node: Literal) -> Value:
    data, origin = node.value, Origin("written", node)
    if isinstance(data, str):
        return string(data, origin)
    if data is None or isinstance(data, bool):
        return null(origin) if data is None else boolean(data, origin)
    amount = data if isinstance(data, int) and abs(data) < numbers.LARGEST else numbers.parse(node.text)
    return hidden(types.NUMBER, node) if amount is None else number(amount, origin)


def _template(frame: Frame, node: Template) -> Value:
    if (inner := node.unwrapped) is not node:
        return frame.evaluate(inner)
    parts = [_interpolated(frame, part) for part in node.parts]
    if not all(part.known for part in parts):
        return unknown(types.STRING, node, *parts).marked(marks_of(parts))
    frame.shared.budget.spend(sum(part.size - 1 for part in parts) + sum(map(len, node.texts)) // 500)
    text = node.texts[0] + "".join(part.data + after for part, after in zip(parts, node.texts[1:], strict=True))
    return string(text, Origin("computed" if parts else "written", node, tuple(parts))).marked(marks_of(parts))


def _interpolated(frame: Frame, part: Expression) -> Value:
    value = frame.evaluate(part)
    count = len(frame.failures)
    summary, subject = "Invalid template interpolation value", "The value in a string template"
    text = frame.require(value, types.STRING, summary, subject, part)
    if frame.shared.validating and not value.known:  # Terraform looks at the type only once it knows the value.
        frame.failures += [each._replace(needs="instance") for each in frame.take_failures(count)]
    return text


def _element(frame: Frame, node: Expression) -> Value:
    """A value from elsewhere remembers the line on which it was put into a tuple or object."""
    value = frame.evaluate(node)
    return value.through(Hop("element", "", node)) if type(node) is Reference else value


def _tuple(frame: Frame, node: Tuple) -> Value:
    return tuple_value([_element(frame, item) for item in node.items], Origin("written", node))


def _object(frame: Frame, node: Object) -> Value:
    attributes: dict[str, Value] = {}
    keys = []
    for item in node.items:
        if isinstance(item.key, Literal) and item.key.value is None:
            key = string("null", Origin("written", item.key))
        elif isinstance(item.key, Reference):
            # Whether `a.b = 1` is a name or a reference is an error of its own.
            key = frame.doubt(types.STRING, item.key)
        else:
            key = frame.evaluate(item.key)
            summary = "Null value as key" if key.is_null else "Incorrect key type"
            key = frame.require(key, types.STRING, summary, "The key", item.key)
        keys.append(key)
        value = _element(frame, item.value)
        if key.known:
            attributes.pop(key.data, None)
            attributes[Key.of(key)] = value
    if undecided := [key for key in keys if not key.known]:
        return unknown(types.UNSEEN, node, *undecided)
    return object_value(attributes, Origin("written", node)).marked(marks_of(keys))


_EVALUATORS: dict[type, Callable[[Frame, Any], Value]] = {
    Literal: _literal,
    Name: lambda _, node: string(node.text, Origin("written", node)),
    Reference: lambda frame, node: frame.start_of(node, len(node.steps)),
    Traversal: lambda frame, node: traversal.follow(frame, frame.evaluate(node.source), node.steps),
    Parentheses: lambda frame, node: frame.evaluate(node.inner),
    Template: _template,
    Tuple: _tuple,
    Object: _object,
    Operation: operators.operation,
    Conditional: operators.conditional,
    For: loops.loop,
    Call: calling.call,
}
