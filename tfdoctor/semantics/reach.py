"""Whether a run evaluates an expression, given the values that the source itself supplies.

A fault in a branch that is not taken, or in a loop or `dynamic` block over nothing, fails no run.
"""

from __future__ import annotations

from tfdoctor.hcl import (
    Attribute,
    Block,
    Call,
    Conditional,
    Expression,
    For,
    Literal,
    Node,
    Object,
    Operation,
    Reference,
    Tuple,
)
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module

_DEEPEST = 12
"""Past this many steps through locals and functions a value counts as unknown, which also ends any cycle."""
_KEEPING_FUNCTIONS = ("concat", "distinct", "keys", "merge", "reverse", "sort", "tolist", "tomap", "toset", "values")
_MOST_ARGUMENTS = 2
"""Of those functions, only so many are followed, to keep the work bounded."""


def is_made(module: Module, node: Node) -> bool:
    """Whether each `dynamic` block whose `content` holds the node is known to make a block."""
    for outer in node.ancestors():
        dynamic = outer.parent if isinstance(outer, Block) and outer.type == "content" else None
        if not isinstance(dynamic, Block) or not dynamic.iterator:
            continue
        if not has_elements(module, dynamic.value("for_each")) or not is_planned(module, node):
            return False
    return True


def is_evaluated(module: Module, node: Node) -> bool:
    """Whether the conditionals and loops around it are known to come to it, and no `try` forgives it."""
    inner = node
    needs_values = isinstance(node, Reference) and node.root == "each"
    for outer in node.ancestors():
        match outer:
            case Conditional(condition=condition) if inner is not condition:
                if _truth(module, condition) is not (inner is outer.then):
                    return False
                needs_values = True
            case For(collection=collection, condition=condition) if inner is not collection:
                if not has_elements(module, collection) or (condition and inner is not condition):
                    return False
                needs_values = True
            case Operation(operator="&&" | "||"):
                return False
        inner = outer
    return not evaluated.is_forgiven(node) and (not needs_values or is_planned(module, node))


def is_planned(module: Module, node: Node) -> bool:
    """Whether a plan is known to come to its block, with the values that `resolve` finds.

    Not where `count` or `for_each` may switch off the block or a call above it, nor where Terragrunt gives the inputs.
    """
    attribute = node.enclosing(Attribute)
    if attribute and attribute.blocks and (len(attribute.blocks) > 1 or attribute.name not in ("count", "for_each")):
        block = module.merged(attribute.blocks[0])
        if block.type in evaluated.REPEATABLE_BLOCKS and not _has_instances(module, block):
            return False
    for _ in range(_DEEPEST):
        caller = _caller(module)
        if caller is None:
            return not module.workspace.units_running(module)
        module, call = caller
        if not _has_instances(module, call):
            return False
    return False


def _has_instances(module: Module, block: Block, depth: int = 0) -> bool:
    count = block.value("count")
    if count is None:
        return "for_each" not in block.attributes or has_elements(module, block.value("for_each"), depth)
    module, number = resolve(module, count)
    if isinstance(number, Conditional) and (truth := _truth(module, number.condition)) is not None:
        number = resolve(module, number.then if truth else number.otherwise)[1]
    if isinstance(number, Call) and number.name == "length" and number.arguments:
        return has_elements(module, number.arguments[0], depth)
    return isinstance(number, Literal) and isinstance(number.value, int | float) and number.value > 0


def has_elements(module: Module, expression: Expression | None, depth: int = 0) -> bool:
    """False for an empty collection, and for whatever is not known."""
    if expression is None or depth > _DEEPEST:
        return False
    module, value = resolve(module, expression)
    match value:
        case Tuple(items=[_, *_]) | Object(items=[_, *_]) | Call(name="split"):
            return True
        case Call(name=name, arguments=arguments, expanded=False) if name in _KEEPING_FUNCTIONS:
            return any(has_elements(module, each, depth + 1) for each in arguments[:_MOST_ARGUMENTS])
        case For(collection=collection, condition=None):
            return has_elements(module, collection, depth + 1)
        case Conditional(condition=condition) if (truth := _truth(module, condition)) is not None:
            return has_elements(module, value.then if truth else value.otherwise, depth + 1)
        case Reference(bound=False) if len(value.steps) == evaluated.name_length(value) - 1:
            block = evaluated.declaration(module, value)
            if isinstance(block, Block) and evaluated.repetition(block):
                return _has_instances(module, block, depth + 1)
    return False


def _truth(module: Module, condition: Expression) -> bool | None:
    value = resolve(module, condition)[1]
    return value.value if isinstance(value, Literal) and isinstance(value.value, bool) else None


def resolve(module: Module, expression: Expression) -> tuple[Module, Expression]:
    """Follow locals and variables to what is written for them."""
    for _ in range(_DEEPEST):
        expression = expression.unwrapped
        if not isinstance(expression, Reference) or expression.bound or len(expression.steps) != 1:
            break
        declared = evaluated.declaration(module, expression)
        if isinstance(declared, Attribute):
            expression = declared.value
        elif declared and declared.type == "variable" and (given := _given(module, declared)):
            module, expression = given
        else:
            break
    return module, expression


def _caller(module: Module) -> tuple[Module, Block] | None:
    """The call whose values are followed: the first that nothing can switch off, or else the first."""
    return min(module.callers(), key=lambda each: evaluated.repetition(each[1]) is not None, default=None)


def _given(module: Module, variable: Block) -> tuple[Module, Expression] | None:
    """From the module's caller, or else a .tfvars file that loads by itself, or else the default."""
    name = variable.labels[0]
    if caller := _caller(module):
        if passed := caller[1].value(name):
            return caller[0], passed
    else:
        loaded = module.loaded_value_files
        # A file that is named with -var-file wins over all the others, and we cannot see whether it is.
        if any(file.broken or (file not in loaded and file.value(name)) for file in module.value_files):
            return None
        for file in reversed(loaded):
            if value := file.value(name):
                return module, value
    default = variable.value("default")
    return (module, default) if default else None
