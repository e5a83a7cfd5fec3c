"""Variable types that are quoted, misspelt or too new for the engine."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Call, Expression, Literal, Object, Reference, Template, Tuple
from tfdoctor.model import Problem
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module

_KEYWORDS = ("string", "number", "bool", "any")
_COLLECTIONS = ("list", "set", "map")
_CONSTRUCTORS = (*_COLLECTIONS, "object", "tuple")
_QUOTABLE = ("string", "list", "map")


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    experimental = any("experiments" in block.attributes for block in module.blocks_of("terraform"))
    optional = experimental or not dialect.lacks_feature("optional-attributes")
    has_expressions = not dialect.predates("first-class-expressions")
    for variable in module.variables.values():
        constraint = variable.value("type")
        if constraint is None or constraint.text in _KEYWORDS or variable.broken or constraint.file.is_json:
            continue
        if constraint.string is not None:
            yield from _quoted(dialect, constraint)
        elif constraint.text not in ("list", "map") and has_expressions:
            for part, detail in _faults(constraint, optional):
                yield Problem("Invalid type specification", detail, location=part.location)


def _quoted(dialect: Dialect, constraint: Expression) -> Iterator[Problem]:
    if constraint.string not in _QUOTABLE:
        detail = "To provide a full type expression, remove the surrounding quotes."
        yield Problem("Invalid legacy variable type hint", detail, location=constraint.location)
    elif dialect.lacks_feature("quoted-types"):
        detail = f'Remove the quotes around "{constraint.string}".'
        yield Problem("Invalid quoted type constraints", detail, location=constraint.location)


def _faults(constraint: Expression, optional: bool) -> Iterator[tuple[Expression, str]]:
    match constraint:
        case Reference(root=word, steps=[]) if word in _CONSTRUCTORS:
            yield constraint, f"The {word} type constructor requires one argument."
        case Reference(root=word, steps=[]) if word not in _KEYWORDS:
            yield constraint, f'The keyword "{word}" is not a valid type specification.'
        case Call(name="object", arguments=[Object(items=items)]):
            for item in items:
                value = item.value
                if optional and isinstance(value, Call) and value.name == "optional" and value.arguments:
                    value = value.arguments[0]
                yield from _faults(value, optional)
        case Call(name="tuple", arguments=[Tuple(items=elements)]):
            yield from (fault for element in elements for fault in _faults(element, optional))
        case Call(name=name, arguments=[element]) if name in _COLLECTIONS:
            yield from _faults(element, optional)
        case Call(name="optional") if optional:
            yield constraint, 'Keyword "optional" is valid only as a modifier for object type attributes.'
        case Call(name=name) if name not in _CONSTRUCTORS:
            yield constraint, f'Keyword "{name}" is not a valid type constructor.'
        case Literal() | Object() | Tuple() | Template():
            yield constraint, "A type specification is either a primitive type keyword or a type constructor call."
