"""What the failing block's `for_each` is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.semantics.collection_types import collection

if TYPE_CHECKING:
    from tfdoctor.diagnosis.case import Case

FIELDS = {"element": "The type of the elements of the list or set: `string`, `number`, `bool` or `object`"}


def gather(case: Case) -> Evidence:
    site = case.site
    value = site.top.value("for_each") if site and site.top else None
    found = collection(site.module, value) if site and value else None
    return Evidence({"element": found.element} if found and found.element else {})
