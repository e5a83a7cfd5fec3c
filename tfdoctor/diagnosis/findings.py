"""From problems to findings."""

from collections.abc import Iterable, Sequence

from tfdoctor import placing
from tfdoctor.diagnosis import advice
from tfdoctor.diagnosis.builtin_fields import BuiltInFields
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.consequences import Diagnosed, link
from tfdoctor.diagnosis.fields import Fields
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.diagnosis.tracing import with_trace
from tfdoctor.knowledge import templates
from tfdoctor.knowledge.entry import Entry
from tfdoctor.knowledge.matching import matches
from tfdoctor.model import Finding, Problem, Run


def diagnose(problems: Iterable[Problem], runs: Sequence[Run], surroundings: Surroundings) -> tuple[Finding, ...]:
    """A finding for each problem, in order. Loose text gets one only if an entry recognises it, once for each run."""
    diagnosed = []
    surroundings.by_run.clear()
    recognised: set[tuple[int | None, str | None]] = set()
    for problem in problems:
        each = _diagnose(problem, None if problem.run is None else runs[problem.run], surroundings)
        key = (problem.run, each.finding.entry)
        if problem.kind != "unmarked" or (each.finding.entry and key not in recognised):
            diagnosed.append(each)
        recognised.add(key)
    return link(diagnosed)


def _diagnose(problem: Problem, run: Run | None, surroundings: Surroundings) -> Diagnosed:
    case = Case(problem, run, surroundings)
    built_in = BuiltInFields(case, surroundings.knowledge)
    unmatched = Fields(built_in, {})
    for match in matches(surroundings.knowledge, unmatched.get):
        fields = Fields(built_in, match.captures)
        if ranked := advice.ranked_causes(match, fields):
            placement = _placement(match.entry, fields)
            finding = _finding(problem, placement)._replace(
                entry=match.entry.id,
                causes=tuple(advice.with_fixes(each, fields, placement.site) for each in ranked),
                related=tuple(dict.fromkeys(placement.related + ranked[0].related)),
            )
            finding = with_trace(finding, fields, surroundings.knowledge, is_proved=ranked[0].rests_on_probe)
            return Diagnosed(finding, fields, match.entry.follows)
    finding = with_trace(_finding(problem, case.placement), unmatched, surroundings.knowledge, is_proved=False)
    return Diagnosed(finding, unmatched)


def _placement(entry: Entry, fields: Fields) -> placing.Placement:
    """The problem's place, with the hints that the entry gives under `place`."""
    case, block = fields.case, entry.place.get("block")
    argument = templates.fill_value(entry.place.get("argument", ""), fields.get) or None
    if not block and not argument:
        return case.placement
    return placing.place(case.workspace, case.problem, case.run, block=block, argument=argument)


def _finding(problem: Problem, placement: placing.Placement) -> Finding:
    return Finding(
        severity=problem.severity,
        summary=problem.summary,
        detail=problem.detail,
        address=problem.address or placement.address,
        occurrences=problem.occurrences,
        run=problem.run,
        log_line=problem.log_line,
        location=placement.location,
        excerpt=placement.excerpt,
        notes=tuple(placement.notes),
        related=placement.related,
    )
