"""Where the value that failed was written, by evaluating the configuration. docs/tracing.md lists the mistakes."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

INPUTS = {
    "message": "The whole message",
    "service_reason": "A service's own sentence, which may quote the value that it refuses",
}
FIELDS = {
    "mistake": "The kind of mistake, such as `misspelt-key`",
    "family": "Its group, which names the entry in kb/trace/ that explains it",
    "subject": "What is at fault, as the user named it, with backticks",
    "at": "Its file and line",
    "or_at": "Where else it may be, if the log does not show which file of values the run was given",
    "is_input": "`yes` if it comes from a data file, a file of values, a unit or a module call",
    "written_in": "`code`, `values` (a .tfvars file) or `data` (YAML, JSON or CSV)",
    "code": "The filter, key or call that is at fault, as written",
    "value": "Its value, if that is short and plainly no secret",
    "given": "Its type in words, such as `a list of strings`",
    "length": "How many elements it has",
    "name": "The key, attribute or argument that the mistake is about",
    "meant": "What was probably meant instead",
    "odd_one_out": "`yes` if a key is misspelt in only one of the objects that the code reads",
    "choices": "The keys or attributes that there are",
    "other": "A second value that takes part, such as the map that lacks the key",
    "other_at": "Its file and line",
    "other_value": "Its value",
    "other_given": "Its type in words",
    "separator": "What `split` was to split the subject at",
    "fallback": "The default that `lookup` or `try` gave",
    "result": "The value that was composed from the subject",
    "parts": "Each value that takes part, with where it is from",
    "compared": "The values that a filter compared",
    "replaced_at": "Where a value that the subject won over is set",
    "replaced_value": "That value",
    "replaced_by": "How it won: `values-file`, `input` (over an included file) or `merge`",
    "variable": "The first variable that the value passed through",
    "nullable": "The variable whose default a null replaced",
    "mock": "The output for which a Terragrunt mock stood in",
    "resource": "The resource whose attribute is not known until apply",
    "on_line": "`yes` if the error is on the line of the argument that a provider refused",
    "route": "The last names under which the value was passed on",
    "use": "The reference that fails",
    "consumer": "The function, argument or variable that refuses the value",
    "signature": "That function with its parameters",
    "wanted": "The type that it needs, in words",
    "reason": "Why it refuses, or a rule's error message",
    "rule": "The block whose validation or precondition fails",
    "rule_at": "The file and line of that rule, or of the variable",
    "inner_at": "The place in a template file",
}


def gather(case: Case, message: str | None, service_reason: str | None) -> Evidence:
    problem, site = case.problem, case.site
    if not case.may_have_trace:
        return Evidence()
    from tfdoctor.diagnosis.traces import finding, wording
    from tfdoctor.semantics.tracing.trace import Trace

    trace = problem.fact(Trace)
    if trace is None and site and problem.kind != "check":
        trace = finding.of_log(case, site, service_reason or message or "")
    return wording.evidence(trace, case) if trace else Evidence()
