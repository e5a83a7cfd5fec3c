"""What is read before anything can be referred to: a variable's type and default, and .tfvars files."""

from collections.abc import Callable
from typing import TypeVar

from tfdoctor.evaluator.frame import NoNames, Shared
from tfdoctor.evaluator.interpreter import Interpreter
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Block, Call, Expression, Literal, Node, Object, Reference, Tuple

T = TypeVar("T")


def per_declaration(function: Callable[[Shared, Block], T]) -> Callable[[Shared, Block], T]:
    """Works it out once for all instances and runs. It may depend on nothing outside the block."""

    def remembered(shared: Shared, block: Block) -> T:
        if (key := (function, block)) not in shared.declared:
            shared.declared[key] = function(shared, block)
        result: T = shared.declared[key]
        return result

    return remembered


def constant(shared: Shared, expression: Expression) -> Value:
    """Hidden where it holds a reference or fails. A check of its own reports the first."""
    return Interpreter(shared, NoNames()).evaluate(expression)


def is_set(block: Block, name: str, to: bool = True) -> bool:
    """Whether a flag such as `sensitive` is written as `to`."""
    value = block.value(name)
    return isinstance(value, Literal) and value.value in (to, str(to).lower()) and value.value is not None


def declares_secret(node: Node | None) -> bool:
    """Whether it is a variable or output that is `sensitive` or `ephemeral`."""
    return isinstance(node, Block) and (is_set(node, "sensitive") or is_set(node, "ephemeral"))


@per_declaration
def declared_type(shared: Shared, block: Block) -> Type:
    """The constraint of a variable or output. Any part that is not valid is unseen."""
    written = block.value("type")
    if block.broken:
        return types.UNSEEN
    if written is None:
        return types.ANY
    if written.file.is_json:
        parsed = types.parse("".join((written.string or "").split()))
        return types.UNSEEN if parsed.holds("unseen", "record") else parsed
    if isinstance(written, Reference) and written.text in ("list", "map"):
        return types.parse(f"{written.text}(any)")
    return _constraint(shared, written)


def _constraint(shared: Shared, written: Expression) -> Type:
    match written:
        case Reference(root="string" | "number" | "bool" | "any" as word, steps=[]):
            return types.parse(word)
        case Call(name="list" | "set" | "map" as kind, arguments=[element]):
            return types.parse(f"{kind}(any)")._replace(members=(_constraint(shared, element),))
        case Call(name="tuple", arguments=[Tuple(items=members)]):
            return types.tuple_of(_constraint(shared, member) for member in members)
        case Call(name="object", arguments=[Object(items=items)]) if all(item.name for item in items):
            attributes: dict[str, Type] = {}
            optional: dict[str, Value | None] = {}
            for item in items:
                name, member = item.name or "", item.value
                if isinstance(member, Call) and member.name == "optional" and member.arguments:
                    member, *default = member.arguments
                    optional[name] = constant(shared, default[0]) if default else None
                attributes[name] = _constraint(shared, member)
            return types.object_of(attributes)._replace(optional=optional)
    return types.UNSEEN
