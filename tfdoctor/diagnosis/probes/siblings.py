"""The errors of a run that have the same headline and are in the same block."""

from collections import Counter
from collections.abc import Hashable

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Problem

FIELDS = {"count": "On how many lines of this block the run has an error with this headline, if on more than one"}


def gather(case: Case) -> Evidence:
    count = case.shared_in_run(_lines_by_block)[_block(case.problem)] if case.run else 0
    return Evidence({"count": str(count)}) if count > 1 else Evidence()


def _lines_by_block(case: Case) -> Counter[Hashable]:
    problems = (each for each in case.problems if each.run == case.problem.run)
    lines = {(block, each.location.line) for each in problems if each.location and (block := _block(each))}
    return Counter(block for block, _ in lines)


def _block(problem: Problem) -> Hashable:
    if not (problem.location and problem.snippet and problem.snippet.context):
        return None
    return problem.summary, problem.location.reported_path, problem.snippet.context
