"""What the quoted code, and the statements under it, say about a failing expression. It needs no workspace."""

import re

from tfdoctor.address import Address
from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

INPUTS = {"function": "The function that failed", **built_in("source", "file")}
FIELDS = {
    "subject": "The first value that the tool described",
    "subject_is": "Its description",
    "null": "The value that is null",
    "unknown": "The value that is known only after apply",
    "sensitive": "The value that is sensitive",
    "empty": "The collection that has no elements",
    "collection": "The first value that is a collection or object",
    "collection_is": "Its description",
    "key": "The value of the first string or number, which may be the key that was looked up",
    "function": "The function that was being called, with `()`",
    "reference": "The first reference in the quoted code",
    "suspect": "The unknown value, or else the only reference in the quoted code",
    "target": "The resource or module that the unknown value belongs to, for -target",
}

_STATEMENT = re.compile(r"([A-Za-z_]\S*) (?:is|has|will be) (.+)")
_COLLECTION = r"(an? )?(empty )?(tuple|list|set|map|object)\b"
_TRAITS = {
    "subject": "",
    "null": "null$",
    "unknown": r".*known only after apply",
    "sensitive": r"a sensitive value|\(sensitive value\)",
    "empty": r"empty |.* with no (elements|attributes)",
    "collection": _COLLECTION,
}
_REFERENCE = re.compile(r'(?<![\w."-])(?:var|local|module|data|[a-z0-9]+_\w+)(?:\.[A-Za-z_][\w-]*)+')


def gather(case: Case, function: str | None, source: str | None, file: str | None) -> Evidence:
    statements = case.problem.snippet.values if case.problem.snippet else ()
    described = [(found[1], found[2]) for each in statements if (found := _STATEMENT.fullmatch(each.strip()))]
    fields: dict[str, str] = {}
    for field, pattern in _TRAITS.items():
        if first := next((each for each in described if re.match(pattern, each[1])), None):
            fields[field] = first[0]
            if f"{field}_is" in FIELDS:
                fields[f"{field}_is"] = first[1]
    if key := next((value for _, value in described if re.fullmatch(r'".*"|\d+', value)), None):
        fields["key"] = key
    references = _REFERENCE.findall((source or "").partition("=")[2])
    if references:
        fields["reference"] = references[0]
    if "unknown" in fields or len(set(references)) == 1:
        fields["suspect"] = fields.get("unknown") or references[0]
    if called := function or _called(statements):
        fields["function"] = f"{called}()"
    # Inside a module the address would need the module's path, which the quoted code does not show.
    in_root = "/" not in (file or "").replace("\\", "/")
    suspect = Address.parse(fields.get("suspect", ""))
    if in_root and (suspect.calls or suspect.is_managed_resource):
        fields["target"] = f"module.{suspect.calls[0]}" if suspect.calls else ".".join(suspect.names[:2])
    return Evidence(fields)


def _called(statements: tuple[str, ...]) -> str | None:
    return next((found[1] for each in statements if (found := re.match(r"while calling ([\w:]+)\(", each))), None)
