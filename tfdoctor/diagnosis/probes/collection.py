"""What the failing block's `for_each` is made of."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

FIELDS = {"element": "The type of the elements of the list or set: `string`, `number`, `bool` or `object`"}

_NAMES = {
    "string": "string",
    "number": "number",
    "bool": "bool",
    **dict.fromkeys(("object", "map", "record"), "object"),
}


def gather(case: Case) -> Evidence:
    site = case.site
    written = site.top.value("for_each") if site and site.top else None
    value = case.value_of(written) if written else None
    if value is None or value.type.kind not in ("list", "set", "tuple"):
        return Evidence()
    kinds = {_NAMES.get(member.kind) for member in value.type.members}
    return Evidence({"element": kinds.pop() if len(kinds) == 1 else None})
