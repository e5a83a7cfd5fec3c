"""What can be read from a module call, a variable or a local value, as far as its declaration alone shows."""

from tfdoctor.hcl import Attribute, Block, Call, Literal, Object, Reference, Template, Tuple
from tfdoctor.workspace import Module


def member_names(module: Module, declared: Block | Attribute) -> list[str] | None:
    """Its outputs or attributes, of which a string or a list has none. None if it may have any."""
    if isinstance(declared, Attribute):
        value = declared.value.unwrapped
        return [] if isinstance(value, Literal | Template | Tuple) else _keys(value)
    if declared.type == "module":
        child = module.child(declared.labels[0])
        return list(child.outputs) if child and not any(file.broken for file in child.files) else None
    match declared.value("type") if declared.type == "variable" else None:
        case Reference(root="string" | "number" | "bool") | Call(name="list" | "set" | "tuple"):
            return []
        case Call(name="object", arguments=[attributes]):
            return _keys(attributes)
    return None


def _keys(value: object) -> list[str] | None:
    if not isinstance(value, Object) or any(item.name is None for item in value.items):
        return None
    return [item.name for item in value.items if item.name]
