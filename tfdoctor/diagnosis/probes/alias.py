"""The provider configuration that a block's `provider` argument was meant to name."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related

INPUTS = {"alias": "The alias that was not found"}
FIELDS = {
    "written": "The block's `provider` argument, where it names an alias that its module lacks",
    "meant": "The module's configuration of that provider with nearly that alias",
}


def gather(case: Case, alias: str | None) -> Evidence:
    site = case.site
    chosen = site.top.value("provider") if site and site.top else None
    if not (site and chosen and alias):
        return Evidence()
    name, _, written = chosen.text.partition(".")
    blocks = [block for block in site.module.blocks_of("provider") if block.labels == (name,)]
    aliases = {each: block for block in blocks if (each := block.string("alias"))}
    match = spelling.nearest(alias, aliases) if written == alias and alias not in aliases else None
    if match is None or spelling.differ_in_number(alias, match.name):
        return Evidence()
    meant = f"{name}.{match.name}"
    related = Related(f"{meant} is configured here", aliases[match.name].header_location)
    return Evidence({"written": chosen.text, "meant": meant}, related=(related,), ceiling="likely")
