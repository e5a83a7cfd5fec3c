"""What a test's reference was meant to name: another run, or an object of the module under test."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Reference
from tfdoctor.model import Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.tested_modules import under_test

FIELDS = {
    "written": "The name on the line that is not declared",
    "meant": "A declared one that is spelt nearly alike",
    "module": "The folder of the module that the run exercises",
}


def gather(case: Case) -> Evidence:
    site = case.site
    if not (site and site.blocks and site.blocks[0].type == "run"):
        return Evidence()
    subject = under_test(site.module, site.blocks[0])
    places = {run.address: run.header_location for run in site.file.blocks_of("run")}
    if subject:
        blocks = (*subject.resources.values(), *subject.calls.values(), *subject.outputs.values())
        places |= {block.address: block.header_location for block in blocks}
        places |= {f"local.{name}": local.name_location for name, local in subject.locals.items()}
    for reference in site.find(Reference):
        written = ".".join(reference.names[: evaluated.name_length(reference)]).removeprefix("resource.")
        is_judged = reference.root == "run" or (subject and reference.root not in ("var", "path", "terraform", "check"))
        if is_judged and not reference.bound and "." in written and written not in places:
            fields = {"written": written}
            if subject:
                fields["module"] = case.workspace.name(subject.directory)
            prefix, _, name = written.rpartition(".")
            near = spelling.nearest(name, [each.rpartition(".")[2] for each in places if each.startswith(f"{prefix}.")])
            if near is None or (meant := f"{prefix}.{near.name}") not in places:
                return Evidence(fields)
            return Evidence(fields | {"meant": meant}, related=(Related(f"{meant} is declared here", places[meant]),))
    return Evidence()
