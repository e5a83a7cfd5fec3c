"""The variable that a name in a .tfvars file is a slip for."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related

INPUTS = {"name": "The name that no variable has"}
FIELDS = {
    "meant": "The declared variable with nearly that name, which the file does not set",
    "replacement": "The same, unless one is the plural of the other, which takes another kind of value",
    "file": "The file that holds the name",
}


def gather(case: Case, name: str | None) -> Evidence:
    site = case.site
    if name is None or site is None or name not in site.file.attributes:
        return Evidence()
    module = site.module if site.module.files else case.workspace.root
    match = spelling.nearest(name, [each for each in module.variables if each not in site.file.attributes])
    if match is None or name in module.variables:
        return Evidence()
    variable = module.variables[match.name]
    fields = {"meant": match.name, "file": site.file.name}
    if not spelling.differ_in_number(name, match.name):
        fields["replacement"] = match.name
    related = (Related(f"`{match.name}` is declared here", variable.header_location),)
    return Evidence(fields, related=related, ceiling="confirmed" if match.slip else "likely")
