"""Which arguments of the failing resource a service's sentence is about. An API has its own spelling for each."""

import re

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.schemas import NameRecord
from tfdoctor.semantics.rejections.inquiry import Clues, Inquiry

INPUTS = built_in("service_reason", "block_type", "resource_type", "provider")
FIELDS = {"meant": "Up to three arguments or blocks of the resource whose names the service's sentence spells, quoted"}

_MOST = 3
_PLAIN_WORDS = frozenset(
    ("action", "create", "default", "delete", "enabled", "field", "id", "input", "key", "message", "name", "parameter",
     "property", "request", "resource", "status", "target", "type", "update", "value")
)  # fmt: skip
"""Any sentence may hold these, so they do not point to an argument."""


def gather(
    case: Case, service_reason: str | None, block_type: str | None, resource_type: str | None, provider: str | None
) -> Evidence:
    clues = Clues(case.run, block_type=block_type, resource_type=resource_type, provider=provider)
    inquiry = Inquiry.of_log(case.workspace, case.schemas, case.toolchain, case.site, clues) if service_reason else None
    schema = inquiry and inquiry.provider_schema
    if not (service_reason and schema):
        return Evidence()
    # Identifiers and addresses are values, and the words in them mean nothing here.
    said = " ".join(["", *_words(re.sub(r"\S*(?:[/@]|:\w|\w-\w)\S*", " . ", service_reason)), ""])
    plain = _PLAIN_WORDS.union(_words(schema.record.name))
    spelt = [
        (phrase, child)
        for holder in schema.record.holders()
        for child in holder.children
        if (phrase := _phrase(child.name, said, plain)) and _can_be_set(child) and child.exists(schema.window)
    ]
    spelt.sort(key=lambda each: (-each[0].count(" "), len(each[1].name) - len(each[0]), len(each[1].path)))
    chosen: dict[str, NameRecord] = {}
    for phrase, child in spelt:
        if not any(f" {phrase} " in f" {longer} " for longer in chosen):
            chosen[phrase] = child
    names = [f"`{_shown(child, [other for _, other in spelt])}`" for child in chosen.values()][:_MOST]
    return Evidence({"meant": ", ".join(names)} if names else {})


def _shown(record: NameRecord, candidates: list[NameRecord]) -> str:
    """Its path, unless a namesake in another block is as likely."""
    twins = [each for each in candidates if (each.name, len(each.path)) == (record.name, len(record.path))]
    return record.name if len(twins) > 1 else ".".join(record.path)


def _words(text: str) -> list[str]:
    """In lower case and the singular, with camel case taken apart."""
    found = re.findall(r"[A-Z]+s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[.,;:](?= )", text)
    return [word.lower().removesuffix("s") if len(word) > 2 else word.lower() for word in found]


def _phrase(name: str, said: str, plain: frozenset[str]) -> str | None:
    """The longest run of the name's words that is said, if that is most of them."""
    words = _words(name)
    for size in range(len(words), len(words) // 2, -1):
        for start in range(len(words) - size + 1):
            run = words[start : start + size]
            if f" {' '.join(run)} " in said and not plain.issuperset(run):
                return " ".join(run)
    return None


def _can_be_set(record: NameRecord) -> bool:
    return not record.latest.read_only and (record.parent is None or _can_be_set(record.parent))
