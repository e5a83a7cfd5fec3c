"""Traces a failure of evaluation."""

from collections.abc import Sequence

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Reference
from tfdoctor.semantics.tracing import absences, shapes
from tfdoctor.semantics.tracing.sources import Source, descend, parts
from tfdoctor.semantics.tracing.trace import Trace


def trace(failure: Failure, neighbours: Sequence[Failure] = ()) -> Trace:
    """`neighbours` are the other failures of the same run."""
    return _trace(failure, neighbours)._replace(failure=failure)


def _trace(failure: Failure, neighbours: Sequence[Failure]) -> Trace:
    source = Source.of(failure.value)
    other = Source.of(failure.other) if failure.other else None
    match failure.kind:
        case "null":
            return absences.of_null(source)
        case "missing-key" if other:
            return absences.of_key(source, other, is_per_element=_fails_for_one_element(failure, neighbours))
        case "out-of-range" if failure.value.data == [] or other is None:
            return absences.of_empty(source)
        case "out-of-range" if other:
            return Trace("too-short", source, others=(other, *parts(other)[:1]))
        case "wrong-type":
            return shapes.of_type(failure)
        case "inconsistent" if other:
            return Trace("inconsistent-results", source, others=(other,), place=failure.node)
        case "duplicate-key" if other:
            return duplicate(source, other)
        case "validation" | "precondition":
            return _of_condition(failure, source)
        case "sensitive" | "unknown":
            return _of_mark(failure, source) if failure.kind == "sensitive" else _of_unknown(source)
        case "argument-count":
            return Trace("argument-count", source, place=failure.node)
    first, *rest = parts(source) or [source]
    mistake = "missing-file" if failure.kind == "missing-file" else "refused-value"
    return absences.stand_in(first) or Trace(mistake, first, others=(source, *rest))


def _fails_for_one_element(failure: Failure, neighbours: Sequence[Failure]) -> bool:
    """Whether code that runs for each element fails for only this one, which is then the odd one out."""
    reference = failure.node.enclosing(Reference)
    attribute = failure.node.enclosing(Attribute)
    is_element = reference and (
        reference.bound or reference.root == "each" or (attribute and reference.root in attribute.iterators)
    )
    failing = {each.value.origin.place for each in neighbours if each.node is failure.node and each.reached}
    return bool(is_element) and len(failing) <= 1 and failure.value.known


def duplicate(second: Source, first: Source) -> Trace:
    """Of two equal values, the parts that were written apart are where they should have differed."""
    own, theirs = parts(second), parts(first)
    shared = {each.place for each in own} & {each.place for each in theirs}
    later = next((each for each in own if each.place not in shared), second)
    earlier = next((each for each in theirs if each.place not in shared), first)
    return Trace("duplicate-key", later, others=(earlier, second))


def _of_condition(failure: Failure, condition: Source) -> Trace:
    tested = [each for each in parts(condition) if not (failure.rule and each.lies_in(failure.rule))]
    for each in tested:
        if (absent := absences.stand_in(each)) and absent.meant:
            return absent
    first, *rest = tested or [Source.of(failure.other or failure.value)]
    return Trace("failed-condition", first, others=tuple(rest))


def _of_mark(failure: Failure, whole: Source) -> Trace:
    mark = failure.value.all_marks[0]
    source = descend(whole, lambda value: mark in value.all_marks)
    first_use = next((hop.node for hop in source.hops if hop.kind in ("local", "output", "argument")), None)
    return Trace("sensitive", source, name=mark.name, place=first_use or mark.node)


def _of_unknown(whole: Source) -> Trace:
    def waits(value: Value) -> bool:
        return value.waits_for_apply

    source = descend(whole, waits)
    origin = source.value.origin
    return Trace("deferred-read" if origin.kind == "deferred" else "unknown-attribute", source, name=origin.name)
