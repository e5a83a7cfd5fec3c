"""Counts an error that a run prints many times as one problem, and bounds how many a log keeps."""

from tfdoctor.logs import limits
from tfdoctor.logs.diagnostics.candidates import Candidate
from tfdoctor.model import Problem

Identity = tuple[str, int, str | None, str, int]


class Allowance:
    """What a whole log may still keep."""

    def __init__(self) -> None:
        self._problems, self._characters = limits.PROBLEMS, limits.PROBLEM_CHARACTERS
        self.exceeded = False

    def spend(self, problem: Problem) -> bool:
        quoted = sum(len(text) for _, text in problem.snippet.lines) if problem.snippet else 0
        self._problems -= 1
        self._characters -= len(problem.summary) + len(problem.detail) + quoted
        self.exceeded = self._problems < 0 or self._characters < 0
        return not self.exceeded


class Tally:
    """Problems in the order of their first appearance."""

    def __init__(self, budget: Allowance) -> None:
        self._budget = budget
        self.kept: dict[Identity, Candidate] = {}
        self._printed: set[Identity] = set()

    @property
    def problems(self) -> list[Problem]:
        return [found.problem for found in self.kept.values()]

    def add(self, found: Candidate) -> None:
        key = identity(found.problem)
        earlier = self.kept.get(key)
        if found.problem.location:
            # A wrapper may reword the detail of what it repeats.
            headline = identity(found.problem._replace(detail=""))
            if not found.repeat:
                self._printed.add(headline)
            elif earlier is None and headline in self._printed:
                return
        if earlier is None:
            if self._budget.spend(found.problem):
                self.kept[key] = found
            return
        if earlier.certainty == "certain":
            found = found._replace(certainty="certain")
        if earlier.repeat and not found.repeat:
            self.kept[key] = found
        elif not found.repeat:
            count = earlier.problem.occurrences + found.problem.occurrences
            self.kept[key] = earlier._replace(problem=earlier.problem._replace(occurrences=count))


def squeezed(problem: Problem) -> str:
    """The message with no white space, which wrapping cannot change."""
    return "".join(f"{problem.summary}{problem.detail}".split())


def identity(problem: Problem) -> Identity:
    """What stays the same however an error is wrapped or coloured."""
    path, line = (problem.location.reported_path, problem.location.line) if problem.location else ("", 0)
    # A 64-bit hash stands for the words, so that they are not held twice.
    return problem.severity, hash(squeezed(problem)), problem.address, path.replace("\\", "/").removeprefix("./"), line
