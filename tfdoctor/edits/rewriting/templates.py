"""Expressions as text: filling in those of a rewrite, and keeping null as null."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from tfdoctor.edits.rewriting.outline import Assignment, Item, Nested, NotPossible
from tfdoctor.hcl import (
    Attribute,
    Block,
    Call,
    Conditional,
    Expression,
    File,
    For,
    Literal,
    Node,
    Object,
    Operation,
    Parentheses,
    Reference,
    Template,
    Traversal,
    Tuple,
)
from tfdoctor.workspace import Module

Names = Callable[[tuple[str, ...]], tuple[int, str] | None]
"""For the names that a reference starts with: how many of them to replace, and with what."""

_MAY_GIVE_NULL = ("element", "jsondecode", "lookup", "nonsensitive", "one", "sensitive", "try", "yamldecode")
_ALWAYS_SET = ("id", "arn", "json", "name")
_MOST_LOCALS = 10


def parsed(text: str) -> Expression:
    file = File(Path("rewrite.tf"), "rewrite.tf", f"_ = {text}\n".encode())
    value = file.value("_")
    if file.broken or value is None:
        raise NotPossible
    return value


def operand(text: str) -> str:
    """In parentheses, if an operator beside it could split it."""
    if text.startswith("<<"):
        return f"({text}\n)"
    return f"({text})" if isinstance(parsed(text), Conditional | Operation) else text


def as_condition(text: str) -> str:
    """In parentheses, if it could not stand as it is before a `?` or beside a `||`."""
    return operand(text) if "\n" in text or isinstance(parsed(text), Conditional) else text


def needs_brackets(expression: Expression) -> bool:
    """Whether a line end would cut it short outside the brackets that are around it."""
    return isinstance(expression, Conditional | Operation | Reference | Traversal) and "\n" in expression.text


def _taken_out(expression: Expression) -> str:
    return f"({expression.text})" if needs_brackets(expression) else expression.text


def loop_variable(wanted: str, inside: Node) -> str:
    """A name for the variable of a new `for` that neither hides nor is hidden by one in the code inside it."""
    taken = {each.root for each in inside.find(Reference)} | {name for each in inside.find(For) for name in each.names}
    while wanted in taken:
        wanted = f"outer_{wanted}"
    return wanted


def filled(template: str, names: Names) -> str:
    root = parsed(template)
    data, changed = root.segment.data[: root.end], False
    for reference in sorted(root.find(Reference), key=lambda each: -each.start):
        if not reference.bound and (found := names(reference.names)):
            count, text = found
            end = reference.steps[count - 2].end if count > 1 else reference.start + len(reference.root)
            if reference is root and end == root.end:
                return text
            is_tight = end < reference.end or isinstance(reference.parent, Operation | Conditional | Traversal)
            text = operand(text) if is_tight or text.startswith("<<") else text
            data, changed = data[: reference.start] + text.encode() + data[end:], True
    result = data[root.start :].decode()
    # "${"a"},b" is "a,b".
    return re.sub(r'(?<![$])\$\{"([\w./:-]*)"\}', r"\1", result) if changed and result.startswith('"') else result


def fill_in(item: Item, names: Names) -> None:
    """In every value at or below the item."""
    if isinstance(item, Assignment):
        item.value = filled(item.value, names)
        return
    item.conditions = [filled(each, names) for each in item.conditions]
    for inner in item.items:
        # A `dynamic` block's own iterator hides any other of that name.
        is_hidden = item.is_dynamic and isinstance(inner, Nested)
        fill_in(inner, _without(names, item.iterator) if is_hidden else names)


def _without(names: Names, root: str) -> Names:
    return lambda written: None if written[0] == root else names(written)


def standing_for(replacements: Mapping[str, str]) -> Names:
    """For whole prefixes, as in `{"each.key": "key"}`."""

    def names(written: tuple[str, ...]) -> tuple[int, str] | None:
        prefixes = ((count, ".".join(written[:count])) for count in range(len(written), 0, -1))
        return next(((count, replacements[prefix]) for count, prefix in prefixes if prefix in replacements), None)

    return names


def folded(module: Module, text: str) -> str:
    """As a literal, if it is a string, number or bool that depends on nothing."""
    expression = parsed(text)
    if isinstance(expression, Literal) or text.startswith("<<") or expression.find(Reference):
        return text
    from tfdoctor.evaluator.frame import Shared
    from tfdoctor.semantics.modules.constants import constant

    value = constant(Shared(module.workspace, None), expression)
    if value.known and isinstance(value.data, str | bool | int | None) and not value.marks:
        literal = json.dumps(value.data, ensure_ascii=False)
        return text if "{" in literal else literal
    return text


def is_never_null(module: Module, value: Expression, depth: int = 0) -> bool:
    """As far as the source shows. A variable with a default can still be given null, unless `nullable` forbids it."""
    value = value.unwrapped
    if isinstance(value, Conditional):
        return all(is_never_null(module, each, depth) for each in (value.then, value.otherwise))
    if isinstance(value, Call):
        return value.name not in _MAY_GIVE_NULL and not value.name.startswith("to")
    if not isinstance(value, Reference):
        return isinstance(value, Literal | Template | Operation | Tuple | Object | For) and value.text != "null"
    declared = None if value.bound else module.declaration(value.names)
    if isinstance(declared, Attribute):
        return len(value.steps) == 1 and depth < _MOST_LOCALS and is_never_null(module, declared.value, depth + 1)
    if isinstance(declared, Block) and declared.type == "variable":
        nullable = declared.value("nullable")
        return len(value.steps) == 1 and nullable is not None and nullable.text == "false"
    return isinstance(declared, Block) and declared.type != "module" and value.steps[-1].name in _ALWAYS_SET


def when_set(module: Module, value: str) -> str | None:
    """The condition that a value is not null. None if it never is."""
    expression = parsed(value).unwrapped
    if is_never_null(module, expression):
        return None
    # The choice alone decides, and a plan can know it even where it does not know the value.
    if isinstance(expression, Conditional) and "\n" not in expression.condition.text:
        if expression.otherwise.text == "null" and is_never_null(module, expression.then):
            return expression.condition.text
        if expression.then.text == "null" and is_never_null(module, expression.otherwise):
            return negated(expression.condition.text)
    return f"{operand(value)} != null"


def negated(condition: str) -> str:
    expression = parsed(condition)
    if isinstance(expression, Operation) and expression.operator == "!":
        inner = expression.operands[0]
        return as_condition(_taken_out(inner.inner if isinstance(inner, Parentheses) else inner))
    if isinstance(expression, Operation) and expression.operator in ("==", "!="):
        left, right = expression.operands
        return f"{left.text} {'!=' if expression.operator == '==' else '=='} {right.text}"
    return f"!{operand(condition)}"


def only_element(block: Nested) -> tuple[str, str]:
    """For a `dynamic` block that makes one block or none: when it makes it, and its iterator's value then."""
    collection = block.value("for_each")
    return one_or_none(block) or (f"length({collection}) > 0", f"one([for item in {collection} : item])")


def one_or_none(block: Nested) -> tuple[str, str] | None:
    """The condition and the element of `for_each = CONDITION ? [ELEMENT] : []`, or of its mirror image."""
    choice = parsed(block.value("for_each") or "").unwrapped
    if isinstance(choice, Conditional) and isinstance(choice.then, Tuple) and isinstance(choice.otherwise, Tuple):
        condition = _taken_out(choice.condition)
        if (len(choice.then.items), len(choice.otherwise.items)) == (1, 0):
            return condition, _taken_out(choice.then.items[0])
        if (len(choice.then.items), len(choice.otherwise.items)) == (0, 1):
            return negated(condition), _taken_out(choice.otherwise.items[0])
    return None
