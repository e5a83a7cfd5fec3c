"""The commands of a fix, for the run in which the problem happened."""

import re

from tfdoctor.address import Address
from tfdoctor.commands import Suggestion, Typed, suggest
from tfdoctor.diagnosis.fields import Fields
from tfdoctor.diagnosis.secrets import marks
from tfdoctor.knowledge.conditions import Lookup
from tfdoctor.knowledge.entry import FixTemplate


def commands(fix: FixTemplate, lookup: Lookup, fields: Fields) -> Suggestion | None:
    """None when the fix makes no sense for this problem, as an import of a data source does."""
    imported = fix.hcl and re.search(r"\bimport\s*\{.*?\bto\s*=\s*\{([\w.]+)", fix.hcl, re.DOTALL)
    if imported and Address.parse(lookup(imported[1]) or "").is_data_source:
        return None
    if not fix.commands:
        return Suggestion()

    def is_sensitive(name: str) -> bool:
        return marks.of(fields.case.workspace.root).is_secret_input(name)

    return suggest(
        fix.commands, lookup, Typed.from_run(fields.case.run, fields.get("tool") or "terraform", is_sensitive)
    )
