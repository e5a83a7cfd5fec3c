"""What the failing block's `for_each` is made of."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.semantics.collection_types import collection

FIELDS = {"element": "The type of the elements of the list or set: `string`, `number`, `bool` or `object`"}


def gather(case: Case) -> Evidence:
    site = case.site
    value = site.top.value("for_each") if site and site.top else None
    found = collection(site.module, value) if site and value else None
    return Evidence({"element": found.element if found else None})
