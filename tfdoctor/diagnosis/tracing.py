"""Joins what a trace shows to what the message's own entry says.

The entries in kb/trace/ explain a traced mistake whatever the message was. The finding keeps the id of the entry
that knows its message, so that an `ignore` means the same with and without a trace.
"""

from collections.abc import Sequence
from functools import cache

from tfdoctor.diagnosis import advice
from tfdoctor.diagnosis.fields import Fields
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.knowledge.entry import TRACE_AREA, Entry, covers_id
from tfdoctor.knowledge.matching import EntryMatch
from tfdoctor.model import Cause, Finding, Related
from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb

_ONLY_WHERE = ("refused-value", "composed")
"""For these a trace knows where the value comes from, and the message's own entry what is wrong with it."""


def with_trace(finding: Finding, fields: Fields, knowledge: KnowledgeBase, *, is_proved: bool) -> Finding:
    """`is_proved` says that the finding's own first cause rests on what a probe saw, and not only on the message."""
    family = fields.get("trace.family") if _is_worth_tracing(finding, fields, knowledge) else None
    if family is None:
        return finding
    finding = finding._replace(traced_secrets=fields.evidence("trace").secrets)
    entry = knowledge.entry(TRACE_AREA + family)
    placed = finding._replace(related=_related(finding, fields))
    traced = _traced_cause(entry, fields)
    if traced is None:
        return placed
    if not finding.causes:
        return placed._replace(entry=entry.id, causes=(traced,))
    own, *rest = finding.causes
    # A guess at which value was refused adds only its places to a cause that is certain.
    if (own.confidence, traced.confidence) == ("confirmed", "likely") and fields.get(
        "trace.mistake"
    ) == "refused-value":
        return placed
    # The entry would change the name in the code, and the trace that in the data. Only one of the two can be told.
    is_disputed = _has_edit(own) and fields.get("trace.mistake") == "misspelt-key"
    if is_disputed and not fields.get("trace.odd_one_out"):
        return finding
    if other_places := fields.get("trace.or_at"):
        elsewhere = f"If the run was given another file, look at {other_places}."
        traced = traced._replace(evidence=(*traced.evidence, elsewhere))
    # The cause that can mend the fault comes first, since only the first one's edit is applied.
    is_settled = _has_edit(own) or (own.confidence == "confirmed" and is_proved and not _has_edit(traced))
    is_private = finding.entry is not None and knowledge.listing(finding.entry).private
    if (is_settled and not is_disputed) or traced.confidence == "possible" or is_private:
        return placed._replace(causes=(_supported(own, traced), *rest))
    return placed._replace(causes=_led_by(traced, finding.causes, fields))


def _related(finding: Finding, fields: Fields) -> tuple[Related, ...]:
    """The trace's places, and then the finding's own. A probe's note gives way to the trace's on the same line."""
    traced, given = fields.evidence("trace").related, fields.case.problem.related
    lines = {(each.location.path, each.location.line) for each in traced}
    return traced + tuple(
        each for each in finding.related if each in given or (each.location.path, each.location.line) not in lines
    )


def _traced_cause(entry: Entry, fields: Fields) -> Cause | None:
    # A check that knows the provider's rule has said all that this trace would.
    if fields.case.problem.kind == "check" and fields.get("trace.mistake") == "composed":
        return None
    ranked = advice.ranked_causes(EntryMatch(entry, entry.causes, {}, "confirmed"), fields)
    return advice.with_fixes(ranked[0], fields, fields.case.site) if ranked else None


def _supported(own: Cause, traced: Cause) -> Cause:
    """The message's cause, with the trace as evidence."""
    sentence = f"T{traced.title[1:]}" if traced.title.startswith("the ") else traced.title
    return own._replace(evidence=(f"{sentence}.", *traced.evidence, *own.evidence))


def _led_by(traced: Cause, causes: Sequence[Cause], fields: Fields) -> tuple[Cause, ...]:
    """The trace's cause, and what is still worth saying of the message's."""
    own = causes[0]
    traced = traced._replace(references=own.references or traced.references)
    if fields.get("trace.mistake") in _ONLY_WHERE and own.confidence != "possible":
        why, fixes = f"{own.title}. {own.explanation}", (*traced.fixes[:1], *own.fixes)
        return (traced._replace(explanation=why, evidence=(traced.explanation,), fixes=fixes),)
    if traced.confidence == "confirmed":
        return (traced,)
    return traced, *(each._replace(confidence="possible") for each in causes[:2])


def _is_worth_tracing(finding: Finding, fields: Fields, knowledge: KnowledgeBase) -> bool:
    """Loading the evaluator and the modules above the error takes longer than all the rest of a short diagnosis."""
    # A cause that names the other resource of the same name has a trace of its own.
    if not fields.case.may_have_trace or fields.has_answered("twin"):
        return False
    if finding.entry is None or finding.run is None:
        return True
    blames_setup = knowledge.entry(finding.entry).place.get("block") in ("provider", "backend")
    return not blames_setup and not _is_about_no_value(finding.entry)


@cache
def _is_about_no_value(entry: str) -> bool:
    patterns = shipped.load(built_in_kb() / "_language" / "untraced.yaml")["entries"]
    return any(
        covers_id(pattern, entry) for pattern in patterns if pattern.partition("/")[0] == entry.partition("/")[0]
    )


def _has_edit(cause: Cause) -> bool:
    return any(fix.edits for fix in cause.fixes)
