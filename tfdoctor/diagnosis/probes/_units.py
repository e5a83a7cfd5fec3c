"""The Terragrunt units that a problem may be about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tfdoctor.diagnosis.case import Case

if TYPE_CHECKING:
    from tfdoctor.terragrunt.unit import Unit


def suspects(case: Case) -> list[Unit]:
    """The unit of the file that it names; or the unit that ran; or, after a run in all units, each of those."""
    site, working = case.site, case.working_module
    if site and (own := site.module.unit) and own.file is site.file and own.runs_in_place:
        return [own]
    if case.run is None:
        return []
    if working.unit and working.unit.runs_in_place:
        return [working.unit]
    return [unit for unit in case.workspace.units.all if unit.directory.is_relative_to(working.directory)]
