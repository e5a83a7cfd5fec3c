"""The path in a Terragrunt `include`, `dependency` or `dependencies` block that leads nowhere."""

import re

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.probes._units import suspects
from tfdoctor.model import Related
from tfdoctor.semantics.units.paths import WrongPath, meant_path, wrong_paths

INPUTS = built_in("message")
FIELDS = {
    "kind": "`include`, `dependency` or `dependencies`",
    "label": "The block's label",
    "unit": "The unit's terragrunt.hcl",
    "written": "The path, from the unit's folder, or the name that `find_in_parent_folders` looked for",
    "found": "`folder` if there is one at that path",
    "meant": "The path or name that one small change makes of it, if something is there",
}


def gather(case: Case, message: str | None) -> Evidence:
    workspace, attached = case.workspace, case.problem.fact(WrongPath)
    wrong = attached or _in_source(case, message or "")
    if wrong is None:
        return Evidence()
    missing = wrong.missing
    fields = {
        "kind": missing.kind,
        "label": wrong.label,
        "unit": wrong.unit.file.name,
        "written": wrong.relative,
        "found": "folder" if wrong.is_folder else None,
        "meant": meant_path(workspace, wrong),
    }
    is_shown = attached or (case.site and case.site.file is missing.node.file)
    related = () if is_shown else (Related("the path is written here", missing.node.location),)
    return Evidence(fields, related=related, facts=(wrong,))


def _in_source(case: Case, message: str) -> WrongPath | None:
    """The first whose path the message ends one of its own with. The log may come from another machine."""
    for unit in suspects(case):
        for wrong in wrong_paths(unit):
            name = wrong.missing.path.name if wrong.missing.path else wrong.written
            if re.search(rf"(?<![\w.-]){re.escape(name)}(?:[/\\]terragrunt\.hcl)?(?![\w/\\-])", message):
                return wrong
    return None
