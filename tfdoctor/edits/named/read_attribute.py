"""Where a whole resource or module is given to an argument, read the attribute that the argument's name asks for.

`subnet_ids = [x_subnet.a]` reads `.id`, since the type says "subnet"; `vpc_id = x_subnet.a` reads `.vpc_id`.
"""

from collections.abc import Iterator

from tfdoctor.edits.expressions import inserted
from tfdoctor.evaluator.values.types import Type
from tfdoctor.hcl import Attribute, Expression, Object, Reference, Tuple
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site


def plan(site: Site, trace: Trace) -> Iterator[Edit]:
    failure = trace.failure
    attribute = failure.node.parent if failure else None
    if failure is None or not isinstance(attribute, Attribute) or attribute.file.is_json:
        return
    for argument, reference, type_ in _references(attribute.name, attribute.value, failure.value.type):
        is_many = type_.kind in ("list", "tuple") and bool(type_.members) and argument.endswith("s")
        has_splat = bool(reference.steps) and reference.steps[-1].kind == "splat"
        if name := _attribute_for(argument, type_.element if is_many else type_, reference, site):
            yield inserted(reference, reference.end, f"[*].{name}" if is_many and not has_splat else f".{name}")


def _references(name: str, value: Expression, type_: Type) -> Iterator[tuple[str, Reference, Type]]:
    """Those that are the value or an element of it, each with the name that it is given under, and its type."""
    value = value.unwrapped
    if isinstance(value, Reference):
        yield name, value, type_
    elif isinstance(value, Tuple) and type_.kind == "tuple":
        for element, member in zip(value.items, type_.members, strict=False):
            yield from _references(name, element, member)
    elif isinstance(value, Object) and type_.kind == "object":
        for item in value.items:
            if item.name in type_.names:
                yield from _references(item.name, item.value, type_.attributes[item.name])


def _attribute_for(argument: str, record: Type, reference: Reference, site: Site) -> str | None:
    if record.kind != "record":
        return None
    child = site.module.child(reference.names[1]) if reference.root == "module" and reference.names[1:] else None

    def has(name: str) -> bool:
        type_ = record.layout.attribute_type(name) if record.layout and not child else None
        return name in child.outputs if child else type_ is not None and type_.kind == "string"

    owner = reference.names[1] if reference.root in ("data", "module") and reference.names[1:] else reference.root
    owner_words = owner.replace("-", "_").split("_")
    singular = argument.removesuffix("s")
    *subject, last = singular.split("_")
    # One word, such as `name`, is as a rule the block's own and not the other one's.
    own_names = [argument, singular] if subject or last in owner_words else []
    is_about_owner = bool(subject) and subject[-1] in owner_words
    return next(filter(has, [*own_names, *([last] if is_about_owner else [])]), None)
