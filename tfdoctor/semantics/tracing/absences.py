"""Traces what is not there: a null, a missing key, an empty list."""

import re
from collections.abc import Collection

from tfdoctor import spelling
from tfdoctor.evaluator.values.value import DataPlace, Value
from tfdoctor.hcl import Attribute, For, Node, Reference
from tfdoctor.semantics.tracing.sources import Source, parts
from tfdoctor.semantics.tracing.trace import Trace


def stand_in(source: Source) -> Trace | None:
    """If the value only stands in for one that is absent, that absence is the mistake."""
    origin = source.value.origin
    if origin.kind == "fallback":
        mapping, key = map(source.inner, origin.inputs)
        missing = of_key(mapping, key, is_per_element=True)
        return missing if missing.meant else missing._replace(mistake="fallback", others=(*missing.others, source))
    if origin.kind != "omitted":
        return None
    given, *dropped = map(source.inner, origin.inputs)
    if outer := stand_in(given):
        return outer
    keys = {each.value.data: each for each in dropped}
    written, certain = written_for(origin.name, keys)
    if written or len(keys) == 1:
        key = keys[written] if written else dropped[0]
        return Trace("dropped-attribute", key, name=key.value.data, meant=origin.name, certain=certain)
    return Trace("omitted-attribute", given, name=origin.name)


def written_for(name: str, written: Collection[str]) -> tuple[str, bool]:
    """Of the names that were written, the one that seems meant as `name`, and whether it can be nothing but a slip."""
    if match := spelling.misspelling(name, written):
        return match.name, match.slip
    alike = spelling.related(name, written)
    return (alike[0] if len(alike) == 1 and not spelling.contrast(alike[0], name) else ""), False


def of_null(source: Source) -> Trace:
    if found := stand_in(source):
        return found
    if source.chosen_by:
        return _switched_off(source)
    if source.value.origin.kind == "computed" and (empty := next(filter(_is_empty, source.value.origin.inputs), None)):
        return of_empty(source.inner(empty))
    is_default = any(hop.kind == "default" for hop in source.hops[:1])
    return Trace("null-default" if is_default else "null-written", source)


def _is_empty(value: Value) -> bool:
    return value.data in ([], {}) or (value.data == 0 and value.type.kind == "number")


def of_empty(source: Source) -> Trace:
    def is_on_the_way(value: Value) -> bool:
        return _is_empty(value) or value.is_null

    while source.value.origin.kind == "computed":
        following = next(filter(is_on_the_way, source.value.origin.inputs), None)
        if following is None:
            break
        source = source.inner(following)
    origin = source.value.origin
    if origin.kind == "filtered" and isinstance(origin.place, For):
        compared = (part for condition in origin.inputs[1:4] for part in parts(source.inner(condition)))
        return Trace("filtered-empty", source, others=tuple(compared), place=origin.place.condition)
    if source.chosen_by:
        return _switched_off(source)
    return of_null(source) if source.value.is_null else stand_in(source) or Trace("empty", source)


def _switched_off(result: Source) -> Trace:
    """A conditional gave null, nothing or a count of 0. The mistake may be its condition, or not to expect that."""
    deciding = parts(result.inputs[0])
    if deciding and (absent := stand_in(deciding[0])) and absent.meant:
        return absent
    return Trace("switched-off", deciding[0] if deciding else result, others=(result,))


def of_key(mapping: Source, key: Source, *, is_per_element: bool) -> Trace:
    """`is_per_element` says that the same code reads other objects, which have the key."""
    found = _of_key(mapping, key, is_per_element=is_per_element)
    is_given = bool(key.value.hops) or key.value.origin.kind != "written"
    return found._replace(keys=tuple(_keys(mapping).values()), key=key if is_given else None)


def of_import_key(instances: Source, key: Source) -> Trace:
    """The keys of the instances are in the state, so it is the import's key that should change."""
    found = of_key(instances, key, is_per_element=False)
    if found.mistake not in ("misspelt-key", "misspelt-read", "missing-key", "unknown-key"):
        return found
    near = spelling.nearest(key.value.data, found.choices)
    return found._replace(
        mistake="import-key",
        source=key,
        others=(instances,),
        place=None,
        name=key.value.data,
        meant=near.name if near else "",
        certain=True,
    )


def of_template_variable(variables: Source, name: Source) -> Trace:
    """`name` is where a template reads what it is not given. A script may mean its own variable by that."""
    found = of_key(variables, name, is_per_element=False)
    if found.mistake != "missing-key" or not isinstance(name.place, Node):
        return found
    word = re.escape(found.name)
    assigned = re.findall(rf"(?:^|[;&]|\b(?:export|local|readonly) )[ \t]*{word}=(.*)", name.place.file.text, re.M)
    # `NAME=${NAME}` hands a value to the script, so there the template does mean a variable of its own.
    if assigned and f"${{{found.name}}}" not in assigned[0]:
        return found._replace(mistake="script-variable", place=name.place, meant="")
    return found


def _of_key(mapping: Source, key: Source, *, is_per_element: bool) -> Trace:
    name = key.value.data if isinstance(key.value.data, str) else ""
    keys = _keys(mapping)
    choices = tuple(keys) or mapping.value.type.names
    plain = Trace("missing-key", mapping, name=name, choices=choices)
    for hop in mapping.hops:
        is_own = hop.winner is mapping.value.origin  # It has also made the hops of what held it.
        if is_own and hop.replaced and isinstance(hop.replaced.data, dict) and name in hop.replaced.data:
            lost = Source.of(hop.replaced.take(hop.replaced.data[name]))
            return plain._replace(mistake="replaced-whole", others=(lost,))
    if made := _made_without(mapping, name, choices):
        return plain._replace(mistake=made.mistake, place=made.place, meant=made.meant)
    if _is_empty(mapping.value) and mapping.value.origin.kind != "written":
        return of_empty(mapping)
    match = spelling.nearest(name, choices)
    if key.value.hops or key.value.origin.kind != "written":
        meant = match.name if match else _resembling(name, choices)
        # A key that is composed is wrong in the part that the existing keys lack.
        near, written_parts = [meant] if meant else choices, parts(key) or [key]
        odd = (part for part in written_parts if not any(str(part.value.data) in each for each in near))
        given = next(odd, written_parts[0])
        return stand_in(given) or Trace("unknown-key", given, None, (mapping, key), None, name, meant, choices)
    written, certain = written_for(name, keys)
    if written and (is_per_element or _is_data(mapping)):
        found = Trace("misspelt-key", keys[written], name=written, meant=name, certain=certain)
        return found._replace(is_odd_one_out=is_per_element)
    if match:
        return Trace("misspelt-read", key, None, (mapping,), None, name, match.name, choices, certain=match.slip)
    # It may go by another name here, as `env_name` for `environment`. That is a hint, and no slip.
    alike = [each for each in keys if each[:3] == name[:3]]
    return (
        plain._replace(meant=alike[0], place=keys[alike[0]].place) if len(alike) == 1 and _is_data(mapping) else plain
    )


def _keys(mapping: Source) -> dict[str, Source]:
    value = mapping.value
    if isinstance(value.data, list):
        return {each.value.data: each for each in mapping.elements if isinstance(each.value.data, str)}
    return {name: mapping.inner(value.key(name)) for name in value.data} if isinstance(value.data, dict) else {}


def _resembling(name: str, choices: Collection[str]) -> str:
    """The one choice that starts as the name does, as `stage` for `staging`. It is a hint, never an edit."""
    alike = [each for each in choices if each[:4].lower() == name[:4].lower()] or spelling.lookalikes(name, choices)
    return alike[0] if len(alike) == 1 else ""


def _made_without(mapping: Source, name: str, choices: Collection[str]) -> Trace | None:
    """For a map that a `for` made: it may have filtered the key out, or have built its keys another way."""
    origin = mapping.value.origin
    made_by = mapping
    if isinstance(origin.place, Attribute) and origin.place.name == "for_each" and origin.inputs:
        made_by = mapping.inner(origin.inputs[0])
    loop = made_by.place
    if not isinstance(loop, For) or loop.key is None or not made_by.value.known or not name:
        return None
    if loop.condition and name in _keys_before_filter(loop, made_by.value.origin.inputs[0]):
        return Trace("filtered-key", mapping, place=loop.condition)
    longer = [each for each in choices if name.lower() in each.lower()]
    is_passed_on = isinstance(loop.key, Reference) and not loop.key.steps
    if len(longer) == 1 and not is_passed_on and not spelling.nearest(name, longer):
        return Trace("keyed-otherwise", mapping, place=loop.key, meant=longer[0])
    return None


def _keys_before_filter(loop: For, collection: Value) -> Collection[object]:
    """Known only where the loop passes on the keys or the elements of its collection as they are."""
    if not isinstance(loop.key, Reference) or loop.key.steps or loop.key.root not in loop.names:
        return ()
    is_element = loop.key.root == loop.names[-1]
    return [(element if is_element else key).data for key, element in collection.entries()]


def _is_data(mapping: Source) -> bool:
    """Whether it was written apart from the code, which then sets the names that it must use."""
    is_input = any(hop.kind in ("values-file", "input", "argument") for hop in mapping.hops)
    is_input |= isinstance(mapping.place, Node) and mapping.place.file.name.endswith(".hcl")
    return isinstance(mapping.place, DataPlace) or (
        is_input and isinstance(mapping.place, Node) and not _is_typed(mapping)
    )


def _is_typed(mapping: Source) -> bool:
    """Whether a variable's object type has set its attributes."""
    declared = (hop.node.text for hop in mapping.hops if hop.kind == "variable")
    return mapping.value.type.kind == "object" and any("object(" in text for text in declared)
