"""Turns a trace into the fields that entries quote, and into the places that a report lists."""

from collections.abc import Iterable, Iterator, Sequence

from tfdoctor import prose
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.secrets import sensitive_arguments
from tfdoctor.diagnosis.traces import naming, secrets, showing
from tfdoctor.diagnosis.traces.showing import Display
from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.functions.signatures import signatures
from tfdoctor.evaluator.values.value import DataPlace, Hop, Place
from tfdoctor.hcl import Attribute, Block, Expression, Reference, Step
from tfdoctor.masking.names import secrecy
from tfdoctor.model import Location, Related
from tfdoctor.semantics.modules.constants import is_set
from tfdoctor.semantics.tracing.sources import Source
from tfdoctor.semantics.tracing.trace import Trace

_MOST_LISTED = 6
_LONGEST_CODE = 70
_ABOUT_A_KEY = ("misspelt-key", "dropped-attribute")
_PAIRS = ("duplicate-key", "duplicate-value", "same-name", "differing-attribute")
_AT_ORIGIN = {
    "filtered-empty": "this filter lets nothing through",
    "filtered-key": "this filter leaves the key out",
    "keyed-otherwise": "the keys are made here",
    "whole-object": "the whole object is read here",
    "whole-instances": "the whole instances are read here",
    "script-variable": "the template reads it here",
    "sensitive": "the secret comes in here",
    "unknown-attribute": "this is not known until apply",
    "deferred-read": "this puts off the reading until apply",
}
_WANTED = {
    "Iteration over non-iterable value": "a list or map to loop over",
    "Invalid dynamic for_each value": "a list or map to loop over",
    "Unsupported attribute": "an object",
}
"""For the failures that are not of a conversion."""
_GIVEN = ("values-file", "input", "argument")
_HOPS = {
    "local": "it becomes {}",
    "argument": "it is passed as {}",
    "default": "it is the default of {}",
    "values-file": "it is given to {}",
    "input": "it is passed as {}",
    "output": "it is returned as {}",
    "attribute": "it is read back as {}",
    "mock": "it stands in for {}",
}


def evidence(trace: Trace, case: Case) -> Evidence:
    """`related` leaves out the problem's own line."""
    failure, reason = trace.failure, " ".join(case.problem.detail.split())
    in_sensitive_argument = sensitive_arguments.holds(case.site)
    display = Display(case.logged, is_secret=in_sensitive_argument or _is_about_secret(trace))
    fields = {
        "mistake": trace.mistake,
        "family": trace.family,
        "odd_one_out": "yes" if trace.is_odd_one_out else None,
        "resource": trace.name.rpartition(".")[0] if trace.mistake == "unknown-attribute" else None,
        "on_line": "yes" if trace.mistake == "composed" and trace.certain else None,
        **_of_origin(trace, display),
        **_of_names(trace, display),
        **_of_others(trace, display),
        **_of_hops(trace, display),
        **(_of_failure(failure) if failure else {}),
        "reason": reason.partition(" failed: ")[2].rstrip(".") or reason.rstrip("."),
    }
    return Evidence(
        fields,
        related=tuple(_one_per_line(_places(trace, display), case.placement.location)),
        ceiling="confirmed" if trace.certain else "likely",
        facts=(trace,),
        secrets=secrets.behind(trace, in_sensitive_argument=in_sensitive_argument),
    )


def _is_about_secret(trace: Trace) -> bool:
    """Whether the value that failed is marked, or goes to something that is marked or is named like a secret."""
    failure = trace.failure
    if failure and (failure.value.all_marks or secrets.is_refused_by_secret(failure)):
        return True
    attribute = failure.node.enclosing(Attribute) if failure else None
    return bool(secrecy(attribute.name if attribute else trace.name.rpartition(".")[2]))


def _one_per_line(places: Iterable[Related], here: Location | None) -> Iterator[Related]:
    seen = {(here.path, here.line)} if here else set()
    for each in places:
        if (line := (each.location.path, each.location.line)) not in seen:
            seen.add(line)
            yield each


def _subject(trace: Trace) -> str | None:
    origin = trace.source.value.origin
    if origin.name == "-var" and isinstance(origin.place, Block):
        return f"`-var {origin.place.labels[0]}`"
    if trace.mistake == "missing-key" and trace.source.place:
        return naming.subject(trace.source.place)
    return naming.subject(trace.origin, holder=trace.mistake in _ABOUT_A_KEY) if trace.origin else None


def _of_origin(trace: Trace, display: Display) -> dict[str, str | None]:
    origin, value = trace.origin, trace.source.value
    is_code = isinstance(origin, Expression | Attribute) and not origin.file.name.endswith((".tfvars", ".json"))
    written = origin.value if isinstance(origin, Attribute) else origin
    return {
        "subject": _subject(trace),
        "at": naming.file_and_line(origin),
        "or_at": prose.joined([*filter(None, map(naming.file_and_line, trace.alternatives))]),
        "is_input": "yes"
        if isinstance(origin, DataPlace) or any(hop.kind in _GIVEN for hop in trace.source.hops)
        else None,
        "written_in": "data" if isinstance(origin, DataPlace) else "code" if is_code else "values",
        "code": _code(written) if trace.place and isinstance(written, Expression) and is_code else None,
        "value": display.value(trace.source),
        "given": showing.described(value),
        "length": str(len(value.data)) if isinstance(value.data, list | dict) else None,
    }


def _code(expression: Expression) -> str | None:
    text = " ".join(expression.text.split())
    return text if len(text) <= _LONGEST_CODE and "`" not in text else None


def _of_names(trace: Trace, display: Display) -> dict[str, str | None]:
    """A key may have been computed from a value, and that may be a secret."""
    withheld = {key.value.data for key in trace.keys if not display.may_show_key(key)}
    if trace.key and not display.may_show(trace.key):
        withheld.add(trace.name)
    if trace.mistake in _ABOUT_A_KEY and not display.may_show_key(trace.source):
        withheld.add(trace.name)
    return {
        "name": None if trace.name in withheld else trace.name,
        "meant": None if trace.meant in withheld else trace.meant,
        "choices": None if withheld.intersection(trace.choices) else prose.names(trace.choices),
    }


def _of_others(trace: Trace, display: Display) -> dict[str, str | None]:
    other = next(iter(trace.others), None)
    made_of = {
        "composed": [trace.source, *trace.others[1:]],
        **dict.fromkeys(("failed-condition", "all-empty"), (trace.source, *trace.others)),
    }
    pieces = (_piece(each, display) for each in made_of.get(trace.mistake, trace.others)[:_MOST_LISTED] if each.place)
    whole = trace.others[-1] if trace.mistake in _PAIRS else other
    return {
        "other": naming.subject(other.place) if other and other.place else None,
        "other_at": naming.file_and_line(other.place) if other and other.place else None,
        "other_value": other and display.value(other),
        "other_given": other and showing.described(other.value),
        "result": whole and display.value(whole),
        "separator": display.value(trace.others[-1]) if trace.mistake == "too-few-parts" else None,
        "fallback": display.value(trace.others[-1]) if trace.mistake == "fallback" else None,
        "parts": prose.joined(list(dict.fromkeys(pieces))),
        "compared": prose.joined(list(dict.fromkeys(filter(None, map(display.value, trace.others))))),
    }


def _piece(source: Source, display: Display) -> str:
    assert source.place is not None
    value, subject = display.value(source), naming.subject(source.place)
    return f"{value} from {subject}" if value else subject


def _of_hops(trace: Trace, display: Display) -> dict[str, str | None]:
    hops = trace.source.hops
    replacing = next((hop for hop in hops if hop.replaced and hop.replaced.origin.place), None)
    replaced = Source.of(replacing.replaced) if replacing and replacing.replaced else None
    variables = [hop.node for hop in hops if hop.kind == "variable" and isinstance(hop.node, Block)]
    return {
        "replaced_at": naming.file_and_line(replaced.place) if replaced and replaced.place else None,
        "replaced_value": display.value(replaced) if replaced and display.may_show(trace.source) else None,
        "replaced_by": replacing and replacing.kind,
        "variable": variables[0].address if variables else None,
        "nullable": next((each.address for each in variables if _has_default_for_null(each, trace)), None),
        "mock": next((hop.name for hop in hops if hop.kind == "mock"), None),
        "route": prose.joined([f"`{hop.name}`" for hop in _shown_hops(hops)][-3:]),
    }


def _has_default_for_null(variable: Block, trace: Trace) -> bool:
    """Whether the variable itself was given the null, and has a default that `nullable = false` would put in."""
    default = variable.value("default")
    hops = trace.source.hops
    is_last = (
        bool(hops) and hops[-1].node is variable and trace.failure is not None and _is_whole_variable(trace.failure)
    )
    return is_last and default is not None and default.text != "null" and not is_set(variable, "nullable", to=False)


def _is_whole_variable(failure: Failure) -> bool:
    use = _use(failure) or ""
    return use.count(".") == 1 and "[" not in use


def _of_failure(failure: Failure) -> dict[str, str | None]:
    node, signature = failure.node, signatures().get(failure.function)
    attribute = node if isinstance(node, Attribute) else node.enclosing(Attribute)
    consumer = f"`{attribute.name}`" if attribute and node is attribute.value else None
    if failure.summary.startswith("Invalid template"):
        consumer = "a string template"
    elif failure.rule and isinstance(failure.rule, Block) and failure.rule.type == "variable":
        consumer = f"`{failure.rule.address}`"
    owner = (
        next((each for each in failure.rule.ancestors() if isinstance(each, Block) and not each.parent), None)
        if failure.rule
        else None
    )
    mismatch = failure.mismatch
    return {
        "use": _use(failure),
        "consumer": f"`{failure.function}()`" if failure.function else consumer,
        "signature": str(signature) if signature else None,
        "wanted": showing.described_type(mismatch.wanted) if mismatch else _WANTED.get(failure.summary),
        "rule": f"`{owner.address}`" if owner else None,
        "rule_at": naming.file_and_line(failure.rule),
        "inner_at": naming.file_and_line(failure.inner)
        if failure.inner and failure.inner.file is not node.file
        else None,
    }


def _use(failure: Failure) -> str | None:
    """The reference that gave the failing value, up to the step that failed."""
    node = failure.inner or failure.node
    if isinstance(node, Step) and isinstance(node.parent, Reference):
        return node.parent.segment.data[node.parent.start : node.start].decode(errors="ignore")
    if node is failure.call:
        given = zip(failure.call.arguments[: -1 if failure.call.expanded else None], failure.arguments, strict=False)
        node = next((written for written, value in given if value.origin is failure.value.origin), node)
    return _code(node) if isinstance(node, Reference) else None


def _shown_hops(hops: Iterable[Hop]) -> list[Hop]:
    return [hop for hop in hops if hop.kind in _HOPS]


def _places(trace: Trace, display: Display) -> Iterator[Related]:
    """The origin, then the hops from it towards the error, and then the other values that take part."""
    if trace.origin:
        yield Related(_at_origin(trace, display), naming.location(trace.origin), "origin")
    for place in trace.alternatives:
        yield Related("or here, if the run was given this file", naming.location(place), "origin")
    is_pair = trace.mistake in _PAIRS
    yield from _set_at(trace.others[:1] if is_pair else (), display)
    for hop in _shown_hops(trace.source.hops):
        yield Related(_HOPS[hop.kind].format(hop.name), _line_of(hop, trace.source.hops), "hop")
    for hop in trace.source.hops:
        if hop.replaced and hop.replaced.origin.place:
            yield Related("this is the value that it replaces", naming.location(hop.replaced.origin.place))
    yield from _set_at(() if is_pair else trace.others[:3], display)


def _line_of(hop: Hop, hops: Sequence[Hop]) -> Location:
    """Inside a large object, the line on which the value was put in says more than the object's name."""
    inside = (each.node for each in hops if each.kind == "element" and hop.node in each.node.ancestors())
    return naming.location(next(inside, hop.node))


def _at_origin(trace: Trace, display: Display) -> str:
    if trace.mistake in _ABOUT_A_KEY:
        return f"`{trace.name}` is written here" if display.may_show_key(trace.source) else "the key is written here"
    return _AT_ORIGIN.get(trace.mistake) or _is_set(trace.origin, display.value(trace.source))


def _set_at(sources: Iterable[Source], display: Display) -> Iterator[Related]:
    return (
        Related(_is_set(each.place, display.value(each)), naming.location(each.place)) for each in sources if each.place
    )


def _is_set(place: Place | None, value: str | None) -> str:
    subject = naming.subject(place).partition(" in ")[0].partition(" on line ")[0] if place else "it"
    return f"{subject} is {value}" if value else f"{subject} is set here"
