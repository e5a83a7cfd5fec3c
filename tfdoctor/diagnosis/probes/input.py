"""The Terragrunt input that was meant for a variable with no value. It reads the capture `name`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tfdoctor import spelling
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related
from tfdoctor.placing.paths import root_module, working_module

if TYPE_CHECKING:
    from tfdoctor.diagnosis.case import Case

FIELDS = {
    "written": "The unit's input with nearly that name, for which the module has no variable",
    "file": "The terragrunt.hcl that sets it",
}


def gather(case: Case) -> Evidence:
    name, working = case.get("name"), working_module(case.workspace, case.run)
    module = root_module(case.workspace, working)
    if working.unit is None or name is None or name not in module.variables or name in working.unit.inputs:
        return Evidence()
    unused = {each: item for each, item in working.unit.inputs.items() if each not in module.variables}
    match = spelling.misspelling(name, unused)
    alike = [match.name] if match else spelling.related(name, unused)
    if len(alike) != 1 or spelling.contrast(alike[0], name):
        return Evidence()
    return Evidence(
        {"written": alike[0], "file": working.unit.file.name},
        related=(Related("this input matches no variable", unused[alike[0]].key.location),),
        ceiling="confirmed" if match and match.slip else "likely",
    )
