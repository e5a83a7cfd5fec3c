"""Chooses an entry's causes for one case, and fills in their words, commands and edits."""

from typing import NamedTuple

from tfdoctor.diagnosis import suggestions
from tfdoctor.diagnosis.case import Case
from tfdoctor.knowledge import literals, patterns, templates
from tfdoctor.knowledge.conditions import Conditions, Lookup, all_hold, any_holds
from tfdoctor.knowledge.entry import CauseTemplate, FixTemplate
from tfdoctor.knowledge.matching import Match, overlay
from tfdoctor.masking.names import MASK
from tfdoctor.model import Cause, Confidence, Edit, Fix, Related
from tfdoctor.workspace import Site

_BEST_FIRST: tuple[Confidence, ...] = ("confirmed", "likely", "possible")
_MOST_CAUSES = 4
_QUOTED = 200


class Verdict(NamedTuple):
    """A cause that applies, before its fixes are worked out."""

    template: CauseTemplate
    lookup: Lookup
    confidence: Confidence
    title: str
    explanation: str
    notes: tuple[str, ...]
    related: tuple[Related, ...]


def verdicts(match: Match, case: Case) -> list[Verdict]:
    """The causes that apply, best first. One that is confirmed stands alone, and only the first can be likely."""
    found = []
    for template in match.entry.causes:
        if verdict := _verdict(template, case, match.ceiling):
            if verdict.confidence == "confirmed":
                return [verdict]
            found.append(verdict)
    found.sort(key=lambda verdict: _BEST_FIRST.index(verdict.confidence))
    return found[:1] + [verdict._replace(confidence="possible") for verdict in found[1:_MOST_CAUSES]]


def cause(verdict: Verdict, case: Case, site: Site | None) -> Cause:
    template = verdict.template
    own_evidence = [templates.fill_text(sentence, case.quoting(verdict.lookup)) for sentence in template.evidence]
    fixes = [_fix(fix, verdict, case, site) for fix in template.fixes]
    return Cause(
        id=template.id,
        confidence=verdict.confidence,
        title=verdict.title,
        explanation=verdict.explanation,
        evidence=tuple(dict.fromkeys(filter(None, [*own_evidence, *verdict.notes]))),
        references=template.references,
        fixes=tuple(filter(None, fixes)),
    )


def _applying(when: Conditions, unless: Conditions, lookup: Lookup) -> Lookup | None:
    """`lookup` with what `when` captured, or None if the conditions are not met."""
    outcome = all_hold(when, lookup)
    if outcome is None:
        return None
    lookup = overlay(outcome.captures, lookup)
    return None if any_holds(unless, lookup) else lookup


def _verdict(template: CauseTemplate, case: Case, ceiling: Confidence) -> Verdict | None:
    for field, need in template.needs:
        # Shared patterns take their values out of the message.
        in_message = field == "message" or field.partition(".")[0] in case.namespaces
        if in_message and not literals.is_met(need, (case.get("message") or "").lower()):
            return None
    lookup = _applying(template.when, template.unless, case.get)
    if lookup is None:
        return None
    shown = case.quoting(lookup)
    title, explanation = templates.fill_text(template.title, shown), templates.fill_text(template.explanation, shown)
    if not title or explanation is None:
        return None
    ceilings = [template.confidence, ceiling]
    notes: list[str] = []
    related: list[Related] = []
    for field, pattern in template.when:
        probe, dot, name = field.partition(".")
        if dot:
            evidence = case.evidence(probe)
            ceilings.append(evidence.ceiling)
            notes += [*evidence.notes, evidence.field_notes.get(name, "")]
            related += evidence.related
        elif field == "log":
            notes.append(_sighting(pattern, case))
    for quoted in templates.placeholders(f"{template.title} {template.explanation}"):
        related += case.evidence(quoted["name"].partition(".")[0]).related if "." in quoted["name"] else ()
    if ceiling == "possible":
        notes.append("The message is close to a known one, but not the same.")
    confidence = max(ceilings, key=_BEST_FIRST.index)
    return Verdict(template, lookup, confidence, title, explanation, tuple(notes), tuple(dict.fromkeys(related)))


def _sighting(pattern: str, case: Case) -> str:
    for number, text in case.run.sightings if case.run else ():
        if found := patterns.compiled(pattern).search(text):
            return f"Log line {number}: {case.quote(text[found.start() :])[:_QUOTED].strip()}"
    return ""


def _fix(template: FixTemplate, verdict: Verdict, case: Case, site: Site | None) -> Fix | None:
    lookup = _applying(template.when, template.unless, verdict.lookup)
    if lookup is None:
        return None
    shown = case.quoting(lookup)
    description = templates.fill_text(template.description, shown)
    if not description:
        return None
    suggestion = suggestions.commands(template, shown, case)
    if suggestion is None:
        return None
    certain = verdict.confidence == "confirmed"
    planned: tuple[Edit, ...] = ()
    preview: tuple[str, ...] = ()
    if template.edit and site and template.safety != "destructive":
        from tfdoctor import edits

        arguments = {name: templates.fill_value(value, lookup) for name, value in template.arguments.items()}
        # A log that was redacted no longer holds the value to write.
        filled = {name: value for name, value in arguments.items() if value is not None and MASK not in value}
        if len(filled) == len(arguments) and (planned := edits.plan(template.edit, site, filled)):
            preview = edits.preview(case.workspace, planned)
    return Fix(
        description=" ".join([description, *suggestion.remarks]),
        safety="review" if template.safety == "safe" and not certain else template.safety,
        commands=suggestion.commands,
        hcl=templates.fill_hcl(template.hcl, shown) if template.hcl else None,
        edits=planned,
        preview=preview,
    )
