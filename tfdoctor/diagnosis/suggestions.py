"""The commands of a fix, for the run in which the problem happened."""

import re
from collections.abc import Sequence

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
    if not any("{existing.id" in each for each in (*fix.commands, fix.hcl or "")):
        return _fitted(fix.commands, lookup, fields)
    from tfdoctor.diagnosis.import_ids.forms import ImportId

    found = next((each for each in fields.evidence("existing").facts if isinstance(each, ImportId)), ImportId(""))
    written = list(fix.commands)
    if found.find:
        written.insert(next((at for at, each in enumerate(written) if "{existing.id" in each), 0), found.find)
    own = fields.quoting(found.parts.get)
    fitted = _fitted(written, lambda field: own(field) or lookup(field), fields)
    return fitted and fitted._replace(
        remarks=(*fitted.remarks, *filter(None, [found.remark])),
        placeholders=(*fitted.placeholders, *found.placeholders),
    )


def _fitted(written: Sequence[str], lookup: Lookup, fields: Fields) -> Suggestion | None:
    if not written:
        return Suggestion()

    def is_sensitive(name: str) -> bool:
        return marks.of(fields.case.workspace.root).is_secret_input(name)

    return suggest(written, lookup, Typed.from_run(fields.case.run, fields.get("tool") or "terraform", is_sensitive))
