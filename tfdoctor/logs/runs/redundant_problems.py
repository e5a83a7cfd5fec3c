"""Drops problems that say nothing new once the whole log is known."""

from tfdoctor.logs import phrases
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.runs import duplicates
from tfdoctor.logs.wordings import RUNNERS
from tfdoctor.model import Problem

_STATUS_ONE = Pattern(r"(?i)(?:code|status):? *\W?1\b")


def without_cut_repeat(problems: list[Problem], last_line: int) -> list[Problem]:
    """Leave out an error that the end of the log cut short, if it is only the start of an earlier one."""
    if not problems:
        return problems
    *earlier, last = problems
    height = last.detail.count("\n") + 2 if last.detail else 0
    if (last.log_line or 0) + height < last_line or last.location or last.address or last.occurrences > 1:
        return problems
    start = duplicates.squeezed(last).rstrip(".…")
    repeats = any(
        (other.kind, other.severity) == ("diagnostic", last.severity) and duplicates.squeezed(other).startswith(start)
        for other in earlier
    )
    return earlier if repeats and last.kind == "diagnostic" else problems


def without_explained_statuses(problems: list[Problem]) -> list[Problem]:
    """Terraform exits with 1 after any error, so that status is kept only as the log's one sign of failure."""
    statuses = [index for index, problem in enumerate(problems) if _is_status_one(problem)]
    if not statuses:
        return problems
    first, run = statuses[0], problems[statuses[0]].run
    explained = any(
        _may_explain(problem, follows=index > first and problem.run == run) for index, problem in enumerate(problems)
    )
    return [problem for problem in problems if not _is_status_one(problem)] if explained else problems


def _is_status(problem: Problem) -> bool:
    text = problem.summary
    return (
        problem.kind == "unmarked"
        and not problem.detail
        and bool(RUNNERS["exit_line"].match(text) or RUNNERS["ran_command"].match(text))
    )


def _is_status_one(problem: Problem) -> bool:
    return (
        _is_status(problem) and phrases.names_terraform(problem.summary) and bool(_STATUS_ONE.search(problem.summary))
    )


def _may_explain(problem: Problem, *, follows: bool) -> bool:
    """A wrapper puts the command's output after its own line, so any text that `follows` may be the reason."""
    if problem.kind != "unmarked":
        return problem.severity == "error"
    text = f"{problem.summary} {problem.detail}"
    if _is_status(problem) or RUNNERS["failure_heading"].match(text):
        return False
    return follows or bool(phrases.FAILURE_WORD.search(text))
