"""What surrounds a `self`, `count` or `each` that has no value there."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Attribute, Block, Call, Expression, Reference
from tfdoctor.model import Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import OutOfScope
from tfdoctor.workspace import Site

INPUTS = {"object": "`self`, `count` or `each`"}
FIELDS = {
    "verdict": "`dynamic`, `other-repetition`, `own-argument`, `repeated-call`, `no-repetition` or `in-scope`",
    "written": "The reference, such as `each.value`",
    "replacement": "What gives the intended value there",
    "iterator": "The iterator of the enclosing `dynamic` block",
    "call": "The repeated call of the module that holds the reference",
    "argument": "For `self`, the argument of this block that it reads",
}


def gather(case: Case, object: str | None) -> Evidence:
    site, attached = case.site, case.problem.fact(OutOfScope)
    on_line = (each for each in (site.find(Reference) if site else ()) if each.root == (object or "").lower())
    reference = attached.reference if attached else next(on_line, None)
    attribute = reference.enclosing(Attribute) if reference else None
    if not site or not reference or not attribute or not site.top:
        return Evidence()
    root, written = reference.root, ".".join(reference.names[:2])
    evidence = (
        _of_self(site.top, reference) if root == "self" else _of_repetition(case, site, site.top, attribute, written)
    )
    whole = _element_of_set(site.top, reference) if evidence.fields.get("verdict") == "other-repetition" else None
    fields = {"written": whole.text, "replacement": "each.value"} if whole else {"written": written}
    return evidence._replace(fields={**evidence.fields, **fields})


def _element_of_set(block: Block, position: Reference) -> Reference | None:
    """`x[count.index]`, in a block whose `for_each` is `toset(x)`."""
    whole, for_each = position.parent and position.parent.parent, block.value("for_each")
    if isinstance(whole, Reference) and for_each and isinstance(for_each, Call) and for_each.name == "toset":
        return whole if [f"{each.text}[count.index]" for each in for_each.arguments] == [whole.text] else None
    return None


def _of_self(block: Block, reference: Reference) -> Evidence:
    argument = block.attributes.get(reference.names[1]) if len(reference.names) > 1 else None
    if argument is None or argument in reference.ancestors():
        return Evidence()
    return Evidence({"argument": argument.name}, related=(Related("the value is set here", argument.location),))


def _of_repetition(case: Case, site: Site, block: Block, attribute: Attribute, written: str) -> Evidence:
    wanted = "count" if written.startswith("count") else "for_each"
    if wanted in block.attributes:
        return Evidence({"verdict": "own-argument" if block.attributes[wanted] is attribute else "in-scope"})
    repetition = evaluated.repetition(block)
    if attribute.iterators:
        iterator, dynamic = list(attribute.iterators.items())[-1]
        replacement = f"{iterator}.{'value' if written == 'each.value' else 'key'}"
        certain = len(attribute.iterators) == 1 and not repetition and wanted == "for_each"
        return Evidence(
            {"verdict": "dynamic", "iterator": iterator, "replacement": replacement},
            related=(Related(f"this block calls its iterator `{iterator}`", dynamic.header_location),),
            ceiling="confirmed" if certain else "likely",
        )
    if repetition:
        argument = block.attributes[repetition]
        counted = _counted_list(case, argument.value) if written == "each.value" else None
        fields = {"verdict": "other-repetition", "replacement": f"{counted}[count.index]" if counted else ""}
        return Evidence(fields, related=(Related(f"the block has {repetition}", argument.location),))
    for _, call in site.module.callers():
        if wanted in call.attributes:
            related = Related(f"{wanted} is set on the call", call.attributes[wanted].location)
            return Evidence({"verdict": "repeated-call", "call": call.address}, related=(related,), ceiling="likely")
    return Evidence({"verdict": "no-repetition"})


def _counted_list(case: Case, count: Expression) -> str | None:
    """`x` of `length(x)`, if it is a list."""
    match count.unwrapped:
        case Call(name="length", arguments=[Reference() as counted]):
            found = case.value_of(counted)
            return counted.text if found and found.type.kind in ("list", "tuple") else None
    return None
