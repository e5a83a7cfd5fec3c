"""Make a traced list of lists flat: drop the brackets around a single list, or else wrap it in `flatten()`."""

from tfdoctor.edits.expressions import wrapped
from tfdoctor.hcl import Attribute, Call, Expression, For, ObjectItem, Tuple
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site
from tfdoctor.workspace.names import is_values


def plan(_site: Site, trace: Trace) -> list[Edit]:
    outer = trace.origin
    if not isinstance(outer, Tuple | For):
        return []
    if isinstance(outer, Tuple) and len(outer.items) == 1 and _can_stand_alone(outer.items[0], outer):
        return [Edit(outer.location, (outer.items[0] if outer.file.is_json else outer.items[0].unwrapped).text)]
    block = next(iter(attribute.blocks), None) if (attribute := outer.enclosing(Attribute)) else None
    takes_no_calls = is_values(outer.file.path.name) or (block is not None and block.type == "variable")
    return [] if takes_no_calls else wrapped(outer, "flatten")


def _can_stand_alone(item: Expression, outer: Tuple) -> bool:
    """Not if a comment would go with the brackets, or if they hold together the lines or the operators of the item."""
    data = outer.segment.data
    around = data[outer.start + 1 : item.start] + data[item.end : outer.end - 1]
    needs_brackets = "\n" in item.text and not isinstance(item, Tuple | For | Call)
    return (
        not around.strip(b", \t\r\n") and not needs_brackets and isinstance(outer.parent, Attribute | ObjectItem | Call)
    )
