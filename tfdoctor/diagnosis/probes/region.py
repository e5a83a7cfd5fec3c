"""The region in which a resource of the root module is managed, against one that its error names."""

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import RESOURCE_BLOCKS, Expression
from tfdoctor.model import Related
from tfdoctor.workspace import Site

INPUTS = {"named_region": "The region that the message names", **built_in("provider")}
FIELDS = {
    "verdict": "`same` or `other`, if the block or its provider configuration spells out a `region`",
    "configured": "That region",
}


def gather(case: Case, named_region: str | None, provider: str | None) -> Evidence:
    site = case.site
    region = _region(site, provider) if site and provider and site.module is case.working_module else None
    if not (region and region.string and named_region):
        return Evidence()
    fields = {"verdict": "same" if region.string == named_region else "other", "configured": region.string}
    return Evidence(fields, related=(Related("the region is set here", region.location),))


def _region(site: Site, provider: str) -> Expression | None:
    block = site.top
    if block is None or block.type not in RESOURCE_BLOCKS:
        return None
    if own := block.value("region"):
        return own
    chosen = block.value("provider")
    name, _, alias = (chosen.text if chosen else provider).partition(".")
    for configuration in site.module.blocks_of("provider"):
        written = configuration.value("alias")
        if list(configuration.labels) == [name] and (written.string if written else "") == alias:
            return configuration.value("region")
    return None
