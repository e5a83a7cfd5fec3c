"""The Terragrunt units that wait for each other, found in the source."""

import re
from pathlib import Path

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.probes._units import suspects
from tfdoctor.model import Related
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.terragrunt.facts import Link
from tfdoctor.terragrunt.graph import UnitCycle

INPUTS = built_in("message")
FIELDS = {
    "path": "The folders of the units in order, joined by arrows",
    "only": "The unit's folder, if it waits for itself",
    "shared_file": "An included file in which one of the dependencies is written",
}


def gather(case: Case, message: str | None) -> Evidence:
    cycle = case.problem.fact(UnitCycle) or _in_source(case, message or "")
    if cycle is None:
        return Evidence()

    def folder(link: Link) -> str:
        name = case.workspace.name(link.unit.parent)
        return link.unit.parent.name if name == "." else name

    names = [folder(link) for link in (*cycle.links, cycle.links[0])]
    shared = (link.node.file.name for link in cycle.links if link.node.file.path != link.unit)
    steps = zip(cycle.links, names, names[1:], strict=False)
    return Evidence(
        {"path": " -> ".join(names), "only": names[0] if len(names) == 2 else None, "shared_file": next(shared, None)},
        related=tuple(Related(f"{own} waits for {other}", link.node.location) for link, own, other in steps),
    )


def _in_source(case: Case, message: str) -> UnitCycle | None:
    listed = message.replace("\\", "/")
    cycles = (cycle for unit in suspects(case) for cycle in case.workspace.units.cycles(unit))
    return next((cycle for cycle in cycles if _fits(cycle, listed, case.working_module.directory)), None)


def _fits(cycle: UnitCycle, listed: str, working: Path) -> bool:
    """Whether it has the files or folders that the message lists, if any. The unit that ran may be only `.` there."""
    others = [link.unit.parent.name for link in cycle.links if link.unit.parent != working]
    if " -> " in listed and (folders := re.findall(rf"([^\s/]+)(?:/{TERRAGRUNT_FILE})?(?= ->|$)", listed)):
        return set(others) <= set(folders) and len(cycle.links) == listed.count(" -> ")
    return TERRAGRUNT_FILE not in listed or all(f"{each}/{TERRAGRUNT_FILE}" in listed for each in others)
