"""Another resource of the configuration that evaluates to the same name as the one that failed."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.probes import trace

INPUTS = {"message": "The whole message, which quotes the name"}
FIELDS = {
    "meant": "The other resource's address",
    "name": "The argument that holds the name",
    "result": "The name, if it is plainly no secret",
    **{name: trace.FIELDS[name] for name in ("subject", "at", "value", "other", "other_at")},
}


def gather(case: Case, message: str | None) -> Evidence:
    if case.site is None and not case.may_have_trace:
        return Evidence()
    from tfdoctor.diagnosis.traces import finding, wording
    from tfdoctor.semantics.tracing.trace import Trace

    found = case.problem.fact(Trace)
    if case.site and case.problem.kind != "check":
        found = finding.twin(case, case.site, message or "")
    return wording.evidence(found, case) if found and found.mistake == "same-name" else Evidence()
