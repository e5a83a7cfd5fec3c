"""Which of a list of allowed values a rejected one was meant to be. The entry captures `value` and `allowed`."""

from __future__ import annotations

import re

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

FIELDS = {"meant": "The one allowed value that differs from the rejected one only in case or separators"}


def gather(case: Case) -> Evidence:
    value = case.get("value") or ""
    allowed = re.findall(r'[^\s",]+', case.get("allowed") or "")
    alike = [each for each in allowed if each != value and spelling.same_letters(each, value)]
    return Evidence({"meant": alike[0]} if len(alike) == 1 and value else {})
