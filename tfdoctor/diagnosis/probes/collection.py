"""What the failing block's `for_each` is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

if TYPE_CHECKING:
    from tfdoctor.evaluator.values.value import Value

FIELDS = {
    "element": "The type of the elements of the list or set: `string`, `number`, `bool` or `object`",
    "key": "For objects, an attribute that can key them: a string that differs in each, as far as they are known",
}

_NAMES = {
    "string": "string",
    "number": "number",
    "bool": "bool",
    **dict.fromkeys(("object", "map", "record"), "object"),
}
_USUAL_KEYS = ("name", "key", "id")


def gather(case: Case) -> Evidence:
    site = case.site
    written = site.top.value("for_each") if site and site.top else None
    value = case.value_of(written) if written else None
    if value is None or value.type.kind not in ("list", "set", "tuple"):
        return Evidence()
    kinds = {_NAMES.get(member.kind) for member in value.type.members}
    return Evidence({"element": kinds.pop() if len(kinds) == 1 else None, "key": _key(value)})


def _key(objects: Value) -> str | None:
    members = objects.type.members
    strings = [
        {name for name, each in member.attributes.items() if each.kind == "string"}
        for member in members
        if member.kind == "object"
    ]
    shared = set.intersection(*strings) if strings and len(strings) == len(members) else set()
    known = (
        [each.data for each in objects.data if isinstance(each.data, dict)] if isinstance(objects.data, list) else []
    )

    def can_key(name: str) -> bool:
        values = [each[name] for each in known]
        is_plain = all(isinstance(each.data, str) and not each.marks for each in values)
        return name.isidentifier() and is_plain and len({each.data for each in values}) == len(values)

    return next(
        filter(can_key, sorted(shared, key=lambda name: (not name.endswith(_USUAL_KEYS), len(name), name))), None
    )
