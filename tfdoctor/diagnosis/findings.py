"""From problems to findings."""

from collections.abc import Callable, Iterator, Sequence

from tfdoctor import placing
from tfdoctor.diagnosis import advice
from tfdoctor.diagnosis.builtin_fields import BuiltInFields
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.consequences import Diagnosed, link
from tfdoctor.diagnosis.fields import Fields
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.diagnosis.tracing import with_trace
from tfdoctor.knowledge import templates
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.knowledge.conditions import Lookup
from tfdoctor.knowledge.entry import Entry
from tfdoctor.knowledge.matching import EntryMatch, matches
from tfdoctor.model import Finding, Problem, Run, Unproved


def diagnose(problems: Sequence[Problem], runs: Sequence[Run], surroundings: Surroundings) -> tuple[Finding, ...]:
    """A finding for each problem, in order. Loose text gets one only if an entry recognises it, once for each run."""
    diagnosed: list[Diagnosed] = []
    surroundings.by_run.clear()
    surroundings.problems = problems
    recognised: set[tuple[int | None, str | None]] = set()
    lone: list[tuple[int, Diagnosed]] = []
    for problem in problems:
        run = None if problem.run is None else runs[problem.run]
        if "pasted" in problem.fields:
            if answer := _diagnose_lone(problem, run, surroundings):
                lone.append((len(diagnosed), answer))
            continue
        each = _diagnose(problem, run, surroundings)
        key = (problem.run, each.finding.entry)
        if problem.kind != "unmarked" or (each.finding.entry and key not in recognised):
            diagnosed.append(each)
        recognised.add(key)
    for position, answer in reversed(lone):
        in_run = [each for each in diagnosed[position:] if each.finding.run == answer.finding.run]
        diagnosed[position : position + len(in_run)] = _whole_or_parts(answer, in_run)
    return link(diagnosed)


def _whole_or_parts(whole: Diagnosed, parts: list[Diagnosed]) -> list[Diagnosed]:
    """The answer for a whole message replaces that for its first paragraph, if it differs.

    `parts` are the other answers of its run. One for a later paragraph shows that these were separate messages.
    """
    line, causes = whole.finding.log_line, whole.finding.causes
    if any(each.finding.log_line not in (line, None) or each.finding.causes == causes for each in parts):
        return parts
    statuses = (each for each in parts if each.finding.log_line is None)
    return [whole, *(each for each in statuses if each.finding.entry != whole.finding.entry)]


def _diagnose_lone(message: Problem, run: Run | None, surroundings: Surroundings) -> Diagnosed | None:
    """The answer for a message that was pasted alone: from the first reading of it that the narrowest entry knows."""
    from tfdoctor.knowledge.lone_matching import lone_matches
    from tfdoctor.logs.lone_message import readings

    if run and message.fields.get("tool") == "terragrunt":
        run = run._replace(under_terragrunt=True)
    broad: dict[str, Diagnosed] = {}
    for reading in readings(message):
        each = _diagnose(reading, run, surroundings, lone_matches)
        if entry := each.finding.entry:
            each = each._replace(finding=each.finding._replace(summary=message.summary, detail=message.detail))
            if (rank := surroundings.knowledge.entry(entry).rank) == "specific":
                return each
            broad.setdefault(rank, each)
    return broad.get("family") or broad.get("fallback")


def _diagnose(
    problem: Problem,
    run: Run | None,
    surroundings: Surroundings,
    matcher: Callable[[KnowledgeBase, Lookup], Iterator[EntryMatch]] = matches,
) -> Diagnosed:
    case = Case(problem, run, surroundings)
    built_in = BuiltInFields(case, surroundings.knowledge)
    unmatched = Fields(built_in, {})
    for match in matcher(surroundings.knowledge, unmatched.get):
        fields = Fields(built_in, match.captures)
        is_unproved = match.ceiling == "confirmed" and problem.fact(Unproved) is not None
        if ranked := advice.ranked_causes(match._replace(ceiling="likely") if is_unproved else match, fields):
            placement = _placement(match.entry, fields)
            finding = _finding(problem, placement)._replace(
                entry=match.entry.id,
                causes=tuple(advice.with_fixes(each, fields, placement.site) for each in ranked),
                related=tuple(dict.fromkeys(placement.related + ranked[0].related)),
            )
            finding = finding._replace(traced_secrets=fields.secrets)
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
    return placing.place(case.paths, case.problem, block=block, argument=argument)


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
