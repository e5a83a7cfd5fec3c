"""The output of a Terragrunt dependency that a missing one is a slip for."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Reference
from tfdoctor.model import Related

INPUTS = {"name": "The output that is missing"}
FIELDS = {
    "outputs": "The start of the reference, such as `dependency.vpc.outputs`",
    "meant": "The output with nearly that name, of a module that lacks the name itself",
}


def gather(case: Case, name: str | None) -> Evidence:
    site = case.site
    unit = site.module.unit if site else None
    if not (site and unit and name):
        return Evidence()
    for reference in site.find(Reference):
        if reference.root != "dependency" or reference.names[2:4] != ("outputs", name):
            continue
        dependency = unit.dependencies.get(reference.names[1])
        path = dependency.block.value("config_path") if dependency else None
        folder = unit.directory_of(path) if path else None
        outputs = case.workspace.module(folder).as_run.outputs if folder else {}
        match = None if name in outputs else spelling.nearest(name, outputs)
        if match and not spelling.differ_in_number(name, match.name):
            return Evidence(
                {"outputs": ".".join(reference.names[:3]), "meant": match.name},
                related=(Related(f"`{match.name}` is declared here", outputs[match.name].header_location),),
                ceiling="confirmed" if match.slip else "likely",
            )
    return Evidence()
