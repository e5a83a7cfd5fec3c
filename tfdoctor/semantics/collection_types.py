"""What kind of collection an expression is, where that can be told without evaluating it."""

from typing import Literal as Choice
from typing import NamedTuple

from tfdoctor.hcl import Attribute, Block, Call, Expression, For, Literal, Object, Reference, Tuple
from tfdoctor.semantics import evaluated, reach
from tfdoctor.workspace import Module

_LISTS_OF = {"keys": "string", "split": "string", "compact": "string", "sort": "string", "range": "number"}
_LISTS = ("concat", "distinct", "flatten", "slice", "tolist", "values")
_MOST_LOCALS = 20
"""A longer chain of locals that only name each other is taken for a cycle."""


class Collection(NamedTuple):
    kind: Choice["list", "set"]
    element: str | None = None
    """`string`, `number`, `bool` or `object`, if known."""
    may_be_empty: bool = False
    """It is written as empty, or is a variable whose default is."""


def collection(module: Module, expression: Expression, depth: int = 0) -> Collection | None:
    """None for maps and single values, and for whatever is not certain."""
    match expression.unwrapped:
        case Tuple(items=items):
            elements = {_element(module, item) for item in items}
            return Collection("list", elements.pop() if len(elements) == 1 else None, not items)
        case For(key=None) as loop if loop.text.startswith("["):
            return Collection("list", _element(module, loop.value), may_be_empty=True)
        case Call(name="toset", arguments=[argument]):
            inner = collection(module, argument, depth)
            return inner and inner._replace(kind="set")
        case Call(name=name) if name in _LISTS_OF or name in _LISTS:
            return Collection("list", _LISTS_OF.get(name), may_be_empty=True)
        case Reference(root="var" | "local", steps=[_], bound=False) as reference if depth < _MOST_LOCALS:
            declared = module.declaration(reference.names)
            if isinstance(declared, Attribute):
                return collection(module, declared.value, depth + 1)
            if declared and "type" not in declared.attributes:
                giver, given = reach.resolve(module, reference)
                # An empty default only stands in for what a caller will give.
                found = collection(giver, given, depth + 1) if reach.has_elements(module, reference) else None
                return found if found and reach.is_planned(module, reference) else None
            return _of_variable(declared) if declared else None
        case Reference(bound=False) as reference:
            declared, rest = (
                evaluated.declaration(module, reference),
                reference.steps[evaluated.name_length(reference) - 1 :],
            )
            if isinstance(declared, Block) and "count" in declared.attributes:
                whole = not rest or (rest[0].kind == "splat" and all(step.name for step in rest[1:]))
                return Collection("list", None if rest else "object", may_be_empty=True) if whole else None
    return None


def _of_variable(variable: Block) -> Collection | None:
    default = variable.value("default")
    may_be_empty = default is not None and not (isinstance(default, Tuple) and default.items)
    match variable.value("type"):
        case Call(name="list" | "set" as kind, arguments=[element]):
            return Collection("list" if kind == "list" else "set", _type_name(element), may_be_empty)
        case Reference(root="list"):
            return Collection("list", None, may_be_empty)
    return None


def _type_name(constraint: Expression | None) -> str | None:
    if isinstance(constraint, Call):
        return "object" if constraint.name in ("object", "map") else None
    return constraint.text if constraint and constraint.text in ("string", "number", "bool") else None


def _element(module: Module, expression: Expression) -> str | None:
    match expression.unwrapped:
        case Object():
            return "object"
        case Literal(value=value) if value is not None:
            return "string" if isinstance(value, str) else "bool" if isinstance(value, bool) else "number"
        case Reference(names=("var", name), steps=[_], bound=False) if name in module.variables:
            return _type_name(module.variables[name].value("type"))
    return None
