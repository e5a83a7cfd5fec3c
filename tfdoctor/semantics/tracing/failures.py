"""Traces a failure of evaluation."""

import re
from collections.abc import Sequence

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.comparison import identity
from tfdoctor.evaluator.values.value import DataPlace, Value
from tfdoctor.hcl import Attribute, Block, Call, Operation, Reference
from tfdoctor.semantics.modules.imports import NO_TARGET
from tfdoctor.semantics.tracing import absences, shapes
from tfdoctor.semantics.tracing.sources import Source, descend, likeliest_first, parts
from tfdoctor.semantics.tracing.trace import Trace

_DECODERS = ("jsondecode", "yamldecode", "csvdecode")
_BREAKS_SYNTAX = r'["\\\n]|: |^[*&@%!\[{]|^$'
"""A quote, an escape or a line break; what YAML reads as structure; or nothing at all."""


def trace(failure: Failure, neighbours: Sequence[Failure] = ()) -> Trace:
    """`neighbours` are the other failures of the same run."""
    return _trace(failure, neighbours)._replace(failure=failure)


def _trace(failure: Failure, neighbours: Sequence[Failure]) -> Trace:
    source = Source.of(failure.value)
    other = Source.of(failure.other) if failure.other else None
    match failure.kind:
        case "null" | "out-of-range" if failure.function.startswith("coalesce") and (found := _all_empty(failure)):
            return found
        case "null":
            return absences.of_null(source)
        case "missing-key" if other:
            return _of_missing_key(failure, source, other, neighbours)
        case "out-of-range" if failure.value.data == [] or other is None:
            return absences.of_empty(source)
        case "out-of-range" if other:
            return _too_short(source, other)
        case "wrong-type":
            return shapes.of_type(failure)
        case "inconsistent" if other:
            return shapes.of_results(failure, source, other)
        case "duplicate-key" if other:
            return duplicate(source, other)
        case "validation" | "precondition":
            return _of_condition(failure, source)
        case "sensitive":
            return _of_mark(source)
        case "unknown":
            return _of_unknown(source)
        case "argument-count":
            return Trace("argument-count", source, place=failure.call or failure.node)
    return _of_refusal(failure, source)


def _of_refusal(failure: Failure, source: Source) -> Trace:
    first, *rest = likeliest_first([*parts(source), *_other_arguments(failure)]) or [source]
    if failure.kind == "missing-file":
        return Trace("missing-file", first, others=(source, *rest))
    if failure.function in _DECODERS and source.value.origin.kind == "computed":
        return _of_composed_text(source, [first, *rest])
    # Of a number that was calculated, it may as well be the calculation that is wrong.
    is_calculated = isinstance(source.place, Operation) and source.value.origin.kind == "computed"
    return absences.stand_in(first) or Trace("refused-value", first, others=(source, *rest), certain=not is_calculated)


def _of_missing_key(failure: Failure, mapping: Source, key: Source, neighbours: Sequence[Failure]) -> Trace:
    if failure.summary == NO_TARGET:
        return absences.of_import_key(mapping, key)
    if failure.function == "templatefile" and failure.call:
        return absences.of_template_variable(mapping, key)
    return shapes.of_instances(failure, mapping) or absences.of_key(
        mapping, key, is_per_element=_fails_for_one_element(failure, neighbours)
    )


def _of_composed_text(text: Source, pieces: Sequence[Source]) -> Trace:
    """A value that a template inserts is to blame only if it can break the syntax. Otherwise the template is."""
    files = [each for each in pieces if each.value.origin.kind == "file"]
    inserted = (each for each in pieces if each not in files and isinstance(each.value.data, str))
    breaking = next((each for each in inserted if re.search(_BREAKS_SYNTAX, each.value.data)), None)
    if breaking:
        return Trace("refused-value", breaking, others=(text, *files))
    return Trace("refused-value", text, others=tuple(files))


def _other_arguments(failure: Failure) -> list[Source]:
    """A function blames one argument, but another may be the one to change, such as the size of a range."""
    is_in_file = isinstance(failure.value.origin.place, DataPlace) and failure.function in _DECODERS
    if failure.kind != "bad-value" or failure.function.startswith("regex") or is_in_file:
        return []
    values = failure.arguments
    return [part for each in values if each.origin is not failure.value.origin for part in parts(Source.of(each))]


def _all_empty(failure: Failure) -> Trace | None:
    """`coalesce` found nothing to choose, so any of its arguments is a place to mend."""
    if not failure.arguments or any(each.data for each in failure.arguments):
        return None
    traces = [absences.of_empty(Source.of(each)) for each in failure.arguments]
    first, *rest = likeliest_first(each.source for each in traces)
    return next((each for each in traces if each.meant), Trace("all-empty", first, others=tuple(rest)))


def _too_short(collection: Source, index: Source) -> Trace:
    place = collection.place
    if isinstance(place, Call) and place.name == "split" and (written := parts(collection.inputs[-1])):
        return Trace("too-few-parts", written[0], others=(index, collection.inputs[0]))
    # A list that is made from another has its length from that one.
    while collection.value.origin.kind == "computed":
        as_long = (each for each in collection.inputs if _length(each.value) == _length(collection.value))
        if (following := next(as_long, None)) is None:
            break
        collection = following
    return Trace("too-short", collection, others=(index, *parts(index)[:1]))


def _length(value: Value) -> int | None:
    return len(value.data) if isinstance(value.data, list | dict) else None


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
    if repeated := _repeated(failure):
        return repeated
    tested = [each for each in parts(condition) if not (failure.rule and each.lies_in(failure.rule))]
    for each in tested:
        if (absent := absences.stand_in(each)) and absent.meant:
            return absent
    first, *rest = tested or [Source.of(failure.other or failure.value)]
    return Trace("failed-condition", first, others=tuple(rest))


def _repeated(failure: Failure) -> Trace | None:
    """For a rule that values be unique, which it tests with `distinct` or `toset`: the two that are equal."""
    condition = failure.rule.value("condition") if isinstance(failure.rule, Block) else None
    calls = condition.find(Call) if condition and isinstance(condition.unwrapped, Operation) else []
    for call in (each for each in calls if each.name in ("distinct", "toset") and each.arguments):
        first: dict[object, Source] = {}
        for element in Source.of(failure.moment.evaluate(call.arguments[0])).elements if failure.moment else ():
            if element.value.whole and (earlier := first.setdefault(identity(element.value), element)) is not element:
                return duplicate(element, earlier)._replace(mistake="duplicate-value")
    return None


def _of_mark(whole: Source) -> Trace:
    mark = next(each for each in whole.value.all_marks if each.kind != "doubtful")
    source = descend(whole, lambda value: mark in value.all_marks)
    first_use = next((hop.node for hop in source.hops if hop.kind in ("local", "output", "argument")), None)
    return Trace("sensitive", source, name=mark.name, place=first_use or mark.node)


def _of_unknown(whole: Source) -> Trace:
    source = descend(whole, lambda value: value.waits_for_apply)
    origin = source.value.origin
    return Trace("deferred-read" if origin.kind == "deferred" else "unknown-attribute", source, name=origin.name)
