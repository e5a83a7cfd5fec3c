"""The Terragrunt input that was meant for a variable."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related

INPUTS = {"name": "The variable that has no value, if the message names one"}
FIELDS = {
    "written": "The unit's input with nearly that name, for which the module has no variable",
    "meant": "The variable",
    "file": "The file that sets the input: the terragrunt.hcl, or one that it includes or reads",
    "outcome": "What the variable gets in its place: `its default` or `no value`, if that is certain",
}


def gather(case: Case, name: str | None) -> Evidence:
    unit = case.working_module.unit
    if unit is None and case.run:
        return Evidence()
    from tfdoctor.semantics.units.inputs import MisnamedInput, misnamed_inputs

    attached = case.problem.fact(MisnamedInput)
    found = [attached] if attached else list(misnamed_inputs(case.workspace, unit, unset=name)) if unit else []
    found = [each for each in found if each.slip] or found
    if not found or (name and len(found) > 1):
        return Evidence()
    first = found[0]
    place, outcome = first.key.location, "no value" if first.is_required else "its default"
    related = Related("this input matches no variable", place)
    if attached:
        related = Related(f"`{first.meant}` is declared here", first.variable.header_location)
    fields = {"written": first.name, "meant": first.meant, "file": place.reported_path}
    return Evidence(
        {**fields, "outcome": outcome if first.is_unset else None},
        related=(related,),
        ceiling="confirmed" if first.slip else "likely",
    )
