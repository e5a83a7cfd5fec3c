"""Give the argument or block `name` the name `to`. With `type`, only if its value can be of that type."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.hcl import Attribute, Block, Expression, Literal, Object, ObjectItem, Reference, Template, Tuple
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str, to: str, type: str = "") -> Iterator[Edit]:
    item = site.item(name)
    if item is None:
        # In JSON, what a provider's nested block holds are the keys of an object.
        keys = [each.key for each in site.find(ObjectItem) if each.name == name] if site.file.is_json else []
        yield from (Edit(key.location, f'"{to}"') for key in keys[:1])
        return
    taken = any(isinstance(each, Attribute) and each.name == to for each in items.neighbours(item))
    if isinstance(item, Attribute):
        if not taken and _fits(item.value.unwrapped, type):
            yield items.renaming(item, to)
    elif site.file.is_json or taken or (item.iterator == name and _has_iterator(item, to)):
        return
    elif item.type != "dynamic":
        yield Edit(item.type_location, to)
    else:
        yield Edit(item.label_nodes[0].location, f'"{to}"')
        if "iterator" not in item.attributes:
            # The label also names the iterator.
            for attribute in item.all_attributes:
                if attribute.iterators.get(name) is item:
                    uses = (each for each in attribute.find(Reference) if each.root == name and not each.bound)
                    yield from (Edit(each.prefix_location(1), to) for each in uses)


def _has_iterator(block: Block, name: str) -> bool:
    return any(name in attribute.iterators for attribute in block.all_attributes)


def _fits(value: Expression, type_name: str) -> bool:
    if type_name in ("string", "number", "bool"):
        return not isinstance(value, Tuple | Object)
    is_scalar = isinstance(value, Template) or (isinstance(value, Literal) and value.value is not None)
    return not (is_scalar and type_name.startswith(("list", "set", "map", "object")))
