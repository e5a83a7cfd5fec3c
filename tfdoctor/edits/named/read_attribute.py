"""Where a whole resource or module is given to an argument, read the attribute that the argument's name asks for.

`subnet_ids = [x_subnet.a]` reads `.id`, since the type says "subnet"; `vpc_id = x_subnet.a` reads `.vpc_id`.
"""

from collections.abc import Iterator

from tfdoctor.edits.expressions import inserted
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Expression, Object, Reference, Tuple
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site


def plan(site: Site, trace: Trace) -> Iterator[Edit]:
    failure = trace.failure
    attribute = failure.node.parent if failure else None
    if failure is None or failure.moment is None or not isinstance(attribute, Attribute) or attribute.file.is_json:
        return
    for argument, reference in _references(attribute.name, attribute.value):
        value, splat = failure.moment.evaluate(reference), ""
        if value.type.kind in ("list", "tuple") and value.type.members and argument.endswith("s"):
            splat = "" if reference.steps and reference.steps[-1].kind == "splat" else "[*]"
            value = value.elements()[0] if value.known and value.data else value
        if name := _attribute_for(argument, value, reference, site):
            yield inserted(reference, reference.end, f"{splat}.{name}")


def _references(name: str, value: Expression) -> Iterator[tuple[str, Reference]]:
    """Those that are the value or an element of it, each with the name that it is given under."""
    value = value.unwrapped
    if isinstance(value, Reference):
        yield name, value
    elif isinstance(value, Tuple):
        yield from (found for item in value.items for found in _references(name, item))
    elif isinstance(value, Object):
        yield from (found for item in value.items if item.name for found in _references(item.name, item.value))


def _attribute_for(argument: str, value: Value, reference: Reference, site: Site) -> str | None:
    record = value.type.element if value.type.kind == "list" else value.type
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
