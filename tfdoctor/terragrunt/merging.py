"""The deep merge of an included file's value with the including file's."""

from tfdoctor.evaluator.values.value import Hop, Value, object_value, tuple_value
from tfdoctor.hcl import Node
from tfdoctor.terragrunt.json_form import obscured


def combines(under: Value, over: Value) -> bool:
    """Whether both are lists or both are maps, so that something of `under` is kept."""
    return isinstance(over.data, list | dict) and type(under.data) is type(over.data)


def deep_merge(under: Value, over: Value, node: Node) -> Value:
    """Lists are joined, maps are merged key by key, and anything else is replaced. `node` asks for the merge."""
    if not combines(under, over):
        # Releases differ on a list or map that meets something else.
        return over if under.is_null or not isinstance(over.data, list | dict) else obscured(over)
    if isinstance(over.data, list):
        merged = tuple_value([*under.elements(), *over.data], over.origin)
    else:
        entries = {key: under.take(each) for key, each in under.data.items()}
        for key, value in over.data.items():
            earlier = entries.pop(key, None)
            entries[key] = deep_merge(earlier, value, node) if earlier else value
            if earlier and not combines(earlier, value):
                entries[key] = entries[key].through(Hop("merge", key, node, earlier))
        merged = object_value(entries, over.origin)
    return over.recast(merged.type, merged.data)
