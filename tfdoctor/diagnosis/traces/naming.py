"""Names a place as its author knows it, such as `local.rules[1].port` or `api.size` in services.yaml."""

import json
import re
from collections.abc import Sequence
from itertools import takewhile

from tfdoctor.evaluator.values.value import DataPlace, Place
from tfdoctor.hcl import Attribute, Block, Name, Node, Object, ObjectItem, Parentheses, Tuple
from tfdoctor.model import Location


def location(place: Place) -> Location:
    """For a block or an attribute, only its header or name."""
    if isinstance(place, Block):
        return place.header_location
    return place.name_location if isinstance(place, Attribute) else place.location


def file_and_line(place: Place | None) -> str | None:
    if place is None:
        return None
    where = location(place)
    return f"{where.reported_path}:{where.line}"


def subject(place: Place, *, holder: bool = False) -> str:
    """With backticks. For `holder`, the place is a key, and the name is that of the object which has it."""
    if isinstance(place, DataPlace):
        path, file = place.path[:-1] if holder else place.path, place.location.reported_path
        if any(isinstance(step, int) for step in path):
            # Nobody counts the items of a long list, so the line says which one it is.
            keys = list(takewhile(lambda step: isinstance(step, str), path[::-1]))[::-1]
            line = f"line {place.location.line} of {file}"
            return f"`{_dotted(keys)}` on {line}" if keys else line
        return f"`{_dotted(path)}` in {file}" if path else file
    if isinstance(place, Block):
        return f"`{place.address}`" + (f" in {place.file.name}" if place.file.name.endswith(".hcl") else "")
    attribute = place if isinstance(place, Attribute) else place.enclosing(Attribute)
    if attribute is None:
        return place.file.name
    steps = _path(place)
    return _in_attribute(attribute, steps[:-1] if holder else steps)


def _path(node: Node) -> list[str | int]:
    """The keys and indexes from the attribute down to the node. A call or a loop on the way ends what can be named."""
    path: list[str | int] = []
    inner = node
    for outer in node.ancestors():
        if isinstance(outer, Attribute):
            break
        if isinstance(outer, ObjectItem) and outer.name is not None:
            path.insert(0, outer.name)
        elif isinstance(outer, Tuple):
            path.insert(0, outer.children.index(inner))
        elif not isinstance(outer, Object | Parentheses) and not _passes_keys_on(outer):
            path = []
        inner = outer
    return [*path, node.name] if isinstance(node, ObjectItem) and node.name else path


def _passes_keys_on(node: Node) -> bool:
    return getattr(node, "name", None) in ("merge", "tomap", "jsonencode") and not isinstance(node, Name)


def _in_attribute(attribute: Attribute, path: Sequence[str | int]) -> str:
    top, own = next(iter(attribute.blocks), None), _dotted([attribute.name, *path])
    in_file = f" in {attribute.file.name}" if not attribute.file.name.endswith((".tf", ".tofu", ".tf.json")) else ""
    if top is None:
        return f"`{own}`{in_file}"
    if top.type == "locals":
        return f"`local.{own}`{in_file}"
    if top.type == "variable":
        inside = f"`{_dotted(['var', *top.labels[:1], *path])}`"
        return (
            f"the default of {inside}" if attribute.name == "default" else f"the `{attribute.name}` of `{top.address}`"
        )
    if top.type == "output":
        return f"the output `{_dotted([*top.labels[:1], *path])}`"
    nested = _dotted(
        [*(block.name for block in attribute.blocks[1:] if block.type != "content"), attribute.name, *path]
    )
    return f"`{nested}` of `{top.address}`{in_file}"


def _dotted(path: Sequence[str | int]) -> str:
    steps = (
        f".{step}" if isinstance(step, str) and re.fullmatch(r"[A-Za-z_][\w-]*", step) else f"[{json.dumps(step)}]"
        for step in path
    )
    return "".join(steps).removeprefix(".")
