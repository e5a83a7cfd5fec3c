"""Which instance a reference to a repeated block was meant to read."""

from collections.abc import Iterator

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Attribute, Block, Conditional, Expression, Literal, Reference
from tfdoctor.model import Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import WrongInstanceKey
from tfdoctor.workspace import Site

INPUTS = {"resource": "The address of the block; without it, the module call that the line reads from"}
FIELDS = {
    "verdict": "`in-step` (both blocks repeat alike), `single`, `optional`, `all`, `keyed` or `not-repeated`",
    "written": "The start of the reference",
    "replacement": "What it should be",
}


def gather(case: Case, resource: str | None) -> Evidence:
    site, attached = case.site, case.problem.fact(WrongInstanceKey)
    if site is None or site.top is None:
        return Evidence()
    for reference, target in [attached] if attached else _on_line(site, resource):
        if found := _intended(site.top, reference, target):
            repetition = target.attributes.get(evaluated.repetition(target) or "")
            place = repetition.location if repetition else target.header_location
            related = Related(f"{target.address} has {repetition.name if repetition else 'one instance'}", place)
            return Evidence(dict(zip(FIELDS, found, strict=True)), related=(related,))
    return Evidence()


def _on_line(site: Site, address: str | None) -> Iterator[WrongInstanceKey]:
    """The references that a log may mean."""
    for reference in site.find(Reference):
        target = evaluated.declaration(site.module, reference)
        reads_into = len(reference.steps) >= evaluated.name_length(reference)
        if (
            isinstance(target, Block)
            and reads_into
            and (target.address == address if address else target.type == "module")
        ):
            yield WrongInstanceKey(reference, target)


def _intended(user: Block, reference: Reference, target: Block) -> tuple[str, str, str] | None:
    """The values of `FIELDS`, in their order."""
    step, address = reference.steps[evaluated.name_length(reference) - 1], target.address
    repetition = evaluated.repetition(target)
    if repetition is None:
        is_number = isinstance(step.key, Literal) and step.key.string is None
        return ("not-repeated", address + step.text, address) if is_number else None
    if step.name is None:
        return None
    theirs, attribute = target.attributes[repetition].value.unwrapped, reference.enclosing(Attribute)
    ours = user.attributes.get(repetition)
    if ours and ours is not attribute and _bare(ours.value) in (_bare(theirs), address, f"length({address})"):
        return "in-step", address, address + ("[count.index]" if repetition == "count" else "[each.key]")
    if repetition != "count":
        return ("keyed", address, "") if target.type == "module" else None
    if theirs.text == "1":
        return "single", address, f"{address}[0]"
    if user.type != "output" or reference.parent is not attribute:
        return None
    if isinstance(theirs, Conditional) and {theirs.then.text, theirs.otherwise.text} == {"0", "1"}:
        return "optional", reference.text, f"one({address}[*]{reference.text.removeprefix(address)})"
    return "all", address, f"{address}[*]"


def _bare(expression: Expression) -> str:
    return "".join(expression.unwrapped.text.split())
