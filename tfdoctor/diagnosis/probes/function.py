"""Why the engine does not know a function. It needs no workspace."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.semantics.facts import UnknownFunction
from tfdoctor.semantics.language import Availability, language
from tfdoctor.workspace import ENGINES

INPUTS = {"name": "The function that was not found"}
FIELDS = {
    "verdict": "`too-old`, `other-engine`, `removed`, `misspelt`, `synonym`, `elsewhere` or `not-in-context`",
    "meant": "The function that exists",
    "needs": "The first releases that have it",
    "until": "The first Terraform without it",
    "owner": "The tool that has it: `terragrunt`, `packer` or `console`",
}


def gather(case: Case, name: str | None) -> Evidence:
    unknown, known = case.problem.fact(UnknownFunction), language()
    name = unknown.name if unknown else name or ""
    availability = known.features["provider-functions"] if "::" in name else known.functions.get(name)
    if availability:
        fields = _unavailable(case, availability)
        is_guess = fields["verdict"] == "too-old" and case.run is not None and case.toolchain.engine.release is None
        return Evidence(fields, ceiling="likely" if is_guess else "confirmed")
    if name in known.elsewhere:
        return Evidence({"verdict": "elsewhere", "owner": known.elsewhere[name]})
    if name in known.synonyms:
        return Evidence({"verdict": "synonym", "meant": known.synonyms[name]})
    meant = known.misspelt_function(name)
    if meant is None:
        return Evidence()
    same_letters = spelling.same_letters(name, meant)
    return Evidence({"verdict": "misspelt", "meant": meant}, ceiling="confirmed" if same_letters else "likely")


def _unavailable(case: Case, availability: Availability) -> dict[str, str]:
    if availability.until:
        return {"verdict": "removed", "until": str(availability.until)}
    engine, version = case.toolchain.engine.name or "terraform", case.toolchain.engine.release
    if version and availability.holds(engine, version):
        return {"verdict": "not-in-context"}
    since = availability.since(engine)
    other = next(each for each in ENGINES if each != engine)
    needs = f"{ENGINES[engine]} {since}" if since else f"{ENGINES[other]} {availability.since(other)}"
    return {"verdict": "too-old" if since else "other-engine", "needs": needs}
