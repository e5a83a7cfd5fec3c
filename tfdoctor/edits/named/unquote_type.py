"""Write a variable's quoted type as a type expression."""

import re
from collections.abc import Iterator

from tfdoctor.hcl import Block, Body, Expression, Object, Tuple
from tfdoctor.model import Edit
from tfdoctor.workspace import Site

_TYPE = re.compile(r"string|number|bool|any|(list|set|map)\((string|number|bool|any)\)")


def plan(site: Site) -> Iterator[Edit]:
    constraint = site.top.value("type") if site.top else None
    if site.top is None or constraint is None or constraint.string is None or constraint.file.is_json:
        return
    if constraint.string in ("list", "map"):
        element = "any" if any(map(_is_nested, _known_values(site, site.top))) else "string"
        yield Edit(constraint.location, f"{constraint.string}({element})")
    elif _TYPE.fullmatch(constraint.string):
        yield Edit(constraint.location, constraint.string)


def _known_values(site: Site, variable: Block) -> Iterator[Expression | None]:
    yield variable.value("default")
    setters: list[Body] = [*site.module.value_files, *(call for _, call in site.module.callers())]
    yield from (body.value(name) for body in setters for name in variable.labels)


def _is_nested(value: Expression | None) -> bool:
    """Terraform 0.11 did not check the elements, so they need not be strings."""
    return isinstance(value, Tuple | Object) and len(value.find(Tuple)) + len(value.find(Object)) > 1
