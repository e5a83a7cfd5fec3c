"""Traces a value of the wrong type to the part of it that does not fit."""

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.unification import unify
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Call, Step, Tuple
from tfdoctor.semantics.tracing import absences
from tfdoctor.semantics.tracing.sources import Source, likeliest_first, parts
from tfdoctor.semantics.tracing.trace import Trace

_SPREADING = ("merge", "min", "max", "coalesce")
"""Functions that take their values one by one, so that a list of them needs `...`."""
_COLLECTION_FIRST = ("contains", "element", "index", "lookup")


def of_type(failure: Failure) -> Trace:
    whole = Source.of(failure.value)
    if mistake := _in_call(failure):
        return Trace(mistake, whole, place=failure.call)
    if failure.mismatch is None:
        return absences.stand_in(whole) or Trace("wrong-type", whole)
    return _of_mismatch(failure, failure.mismatch, whole)


def of_instances(failure: Failure, mapping: Source) -> Trace | None:
    """For an attribute that a map lacks, but that each of its elements has: the map was read as if it were one."""
    step, elements = failure.node, mapping.elements
    if (
        not isinstance(step, Step)
        or step.name is None
        or not elements
        or not all(_has(each.value, step.name) for each in elements)
    ):
        return None
    steps = step.parent.children if step.parent else ()
    before = steps[steps.index(step) - 1] if steps.index(step) else None
    is_splat = isinstance(before, Step) and before.kind == "splat"
    if not is_splat and len(elements) == 1 and mapping.value.origin.kind == "written":
        return None  # More probably the attribute was written one level too deep.
    choices = tuple(sorted(mapping.value.data))
    keys = tuple(mapping.inner(mapping.value.key(name)) for name in mapping.value.data)
    return Trace("splat-on-map" if is_splat else "needs-key", mapping, name=step.name, choices=choices, keys=keys)


def _has(element: Value, name: str) -> bool:
    if isinstance(element.data, dict):
        return name in element.data
    return element.type.kind == "record" and element.known and element.data.attribute(name) is not None


def of_results(failure: Failure, first: Source, second: Source) -> Trace:
    """For the results of a conditional: the attribute in which they differ, if it is one."""
    whole = Trace("inconsistent-results", first, others=(second,), place=failure.node)
    path: list[str] = []
    while isinstance(own := first.value.data, dict) and isinstance(theirs := second.value.data, dict):
        name = next((each for each in own if each in theirs and not unify([own[each].type, theirs[each].type])), None)
        if name is None:
            break
        first, second = first.inner(first.value.take(own[name])), second.inner(second.value.take(theirs[name]))
        path.append(name)
    return Trace("differing-attribute", second, others=(first,), name=".".join(path)) if path else whole


def _of_mismatch(failure: Failure, mismatch: MismatchError, whole: Source) -> Trace:
    source, given, wanted = whole.inner(mismatch.value), mismatch.value.type.kind, mismatch.wanted.kind
    if mismatch.reason == "missing":
        return _without_attribute(source, mismatch)
    if mismatch.reason == "mixed":
        return Trace("mixed-elements", source)
    if mismatch.reason == "text":
        written = source if source.value.origin.kind != "computed" else next(iter(parts(source)), source)
        return Trace("not-a-number" if wanted == "number" else "not-a-bool", written, others=(source,))
    if given == "record" and wanted in types.PRIMITIVES:
        return Trace("whole-object", source, place=_reading(source, failure))
    if mismatch.needs_an_instance and mismatch.wanted.element.kind in types.PRIMITIVES:
        return Trace("whole-instances", source, place=_reading(source, failure))
    if given in types.SEQUENCES and wanted not in types.SEQUENCES and mismatch.path[-1:] != ():
        outer = _at(whole, mismatch.path[:-1])
        if isinstance(mismatch.path[-1], int) and outer:
            return Trace("nested-list", outer, others=(source,))
    if wanted == "string" and given in types.MAPPINGS and not mismatch.path and failure.summary.startswith("Incorrect"):
        return Trace("needs-encoding", source)
    return Trace("needs-list" if wanted in ("list", "set") and given not in types.SEQUENCES else "wrong-type", source)


def _without_attribute(source: Source, mismatch: MismatchError) -> Trace:
    data = source.value.data
    extra = [name for name in data if name not in mismatch.wanted.names] if isinstance(data, dict) else []
    written, certain = absences.written_for(mismatch.name, extra)
    if written:
        key = source.inner(source.value.key(written))
        return Trace("misspelt-key", key, name=written, meant=mismatch.name, certain=certain)
    keys = tuple(source.inner(source.value.key(name)) for name in extra)
    return Trace("missing-required", _before_merging(source), name=mismatch.name, choices=tuple(extra), keys=keys)


def _before_merging(source: Source) -> Source:
    """Of the objects that `merge` joined, the user's own, rather than the defaults that the code adds to it."""
    if not (isinstance(source.place, Call) and source.place.name == "merge"):
        return source
    joined = (source.inner(each) for each in source.value.origin.inputs if isinstance(each.data, dict))
    return next(map(_before_merging, likeliest_first(joined)), source)


def _at(whole: Source, path: tuple[str | int, ...]) -> Source | None:
    source = whole
    for step in path:
        data = source.value.data
        if not (isinstance(data, dict) and step in data) and not (isinstance(data, list) and isinstance(step, int)):
            return None
        source = source.inner(source.value.take(source.value.data[step]))
    return source


def _reading(record: Source, failure: Failure) -> Attribute | Tuple | None:
    """A whole resource is not wrong where it is declared, but where it is first read."""
    first = next((hop.node for hop in record.hops if isinstance(hop.node, Attribute)), None)
    return first or failure.node.enclosing(Attribute)


def _in_call(failure: Failure) -> str | None:
    """Mistakes in how a function is called, rather than in a value."""
    if failure.call is None or failure.call.expanded:
        return None
    arguments = failure.arguments
    is_sequence = [each.type.kind in types.SEQUENCES for each in arguments]
    if failure.function in _SPREADING and is_sequence == [True]:
        return "needs-expansion"
    if failure.function == "join" and is_sequence[:1] == [True]:
        return "missing-argument" if len(arguments) == 1 else "swapped-arguments"
    if (
        failure.function in _COLLECTION_FIRST
        and len(arguments) > 1
        and _is_single(arguments[0])
        and arguments[1].type.members
    ):
        return "swapped-arguments"
    return None


def _is_single(value: Value) -> bool:
    return value.type.kind in types.PRIMITIVES
