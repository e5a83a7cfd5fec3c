"""Which of a list of allowed values a rejected one was meant to be."""

import re

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

INPUTS = {"value": "The rejected value", "allowed": "The allowed ones, between spaces, commas or quotes"}
FIELDS = {"meant": "The one allowed value that differs from the rejected one only in case or separators"}


def gather(case: Case, value: str | None, allowed: str | None) -> Evidence:
    choices = re.findall(r'[^\s",]+', allowed or "")
    alike = [each for each in choices if value and each != value and spelling.same_letters(each, value)]
    return Evidence({"meant": alike[0] if len(alike) == 1 else None})
