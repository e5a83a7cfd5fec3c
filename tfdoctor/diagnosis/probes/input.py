"""The Terragrunt input that was meant for a variable with no value."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related

INPUTS = {"name": "The variable that has no value"}
FIELDS = {
    "written": "The unit's input with nearly that name, for which the module has no variable",
    "file": "The terragrunt.hcl that sets it",
}


def gather(case: Case, name: str | None) -> Evidence:
    working = case.working_module
    module = working.as_run
    if working.unit is None or name is None or name not in module.variables or name in working.unit.written_inputs:
        return Evidence()
    unused = {each: item for each, item in working.unit.written_inputs.items() if each not in module.variables}
    match = spelling.misspelling(name, unused)
    alike = [match.name] if match else spelling.related(name, unused)
    if len(alike) != 1 or spelling.contrast(alike[0], name):
        return Evidence()
    return Evidence(
        {"written": alike[0], "file": working.unit.file.name},
        related=(Related("this input matches no variable", unused[alike[0]].key.location),),
        ceiling="confirmed" if match and match.slip else "likely",
    )
