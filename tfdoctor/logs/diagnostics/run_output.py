"""The output of one run while it is searched: which lines are taken, and how sure a diagnostic in them is."""

import re
from collections.abc import Sequence

from tfdoctor.logs import other_tools, phrases
from tfdoctor.logs.cleanup import prefixes
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics import blank_lines, bullets, layout
from tfdoctor.logs.diagnostics.candidates import Candidate, Certainty
from tfdoctor.logs.diagnostics.extents import Extent
from tfdoctor.logs.lines import Line
from tfdoctor.logs.wordings import RUNNERS, TERRAFORM
from tfdoctor.model import Problem, Severity


class RunOutput:
    """Each line goes to at most one candidate."""

    def __init__(self, lines: Sequence[Line], *, in_terraform: bool) -> None:
        self.lines, self.in_terraform = lines, in_terraform
        self.taken: set[int] = set()
        self.at_start = True
        """Whether no text came before. A paste often starts in the middle of an error."""
        self.searched_until = 0
        self._boxes_closed = False

    def candidates(self, extent: Extent, word: str, certainty: Certainty) -> list[Candidate]:
        """Take the lines of `extent`. `word` is `Error` or `Warning`. A box, place or address makes `bare` certain."""
        line = self.lines[extent.taken[0]]
        self.taken.update(extent.taken)
        rows = extent.rows
        if TERRAFORM["preamble"].match(rows[0].text) or (
            len(rows) < 3 and not extent.framed and RUNNERS["exit_line"].match(rows[0].text)
        ):
            return []
        severity: Severity = "error" if word == "Error" else "warning"
        if bullets.is_list(rows) and (severity == "warning" or not any(layout.is_place(row.text) for row in rows)):
            numbers = [self.lines[index].number for index in extent.taken]
            items = [layout.parse(item, severity, numbers[start]) for start, item in bullets.items(rows)]
            if certainty == "bare" and (
                extent.framed or any(item and (item.address or item.location) for item in items)
            ):
                certainty = "certain"
            return [Candidate(item, certainty, line.repeat) for item in items if item]
        problem = layout.parse(rows, severity, line.number)
        if problem is None or other_tools.prints_like_terraform(problem):
            return []
        if severity == "warning" and not (extent.framed or problem.location or self._is_set_apart(extent, problem)):
            return []
        if severity == "warning" and certainty == "fallback":
            certainty = "bare"
        has_terraforms_layout = extent.framed or problem.location or problem.address
        if certainty == "bare" and has_terraforms_layout:
            certainty = "certain"
        elif certainty != "certain" and not has_terraforms_layout and self._among_others(extent):
            certainty = "loose"
        elif certainty == "bare" and (self._boxes_closed or line.level == "ci-error"):
            # Terraform boxes all of a run's diagnostics or none.
            certainty = "fallback" if phrases.names_terraform(problem.summary) or not self._boxes_closed else "loose"
        self._boxes_closed = self._boxes_closed or (extent.closed and severity == "error")
        return [Candidate(problem, certainty, line.repeat)]

    def _among_others(self, extent: Extent) -> bool:
        start = extent.taken[0]
        before = (line.text for line in reversed(self.lines[max(0, start - 20) : start]))
        after = (line.text for line in self.lines[start + 1 : start + 20])
        return other_tools.surround(before, after) and not any(phrases.names_terraform(row.text) for row in extent.rows)

    def _is_set_apart(self, extent: Extent, warning: Problem) -> bool:
        start, after = extent.taken[0], extent.rows[1:2]
        return (self.in_terraform and bool(warning.detail)) or blank_lines.set_a_warning_apart(
            blank_before=not self.lines[start - 1].text if start else not self.in_terraform,
            blank_after=not after[0].text if after else bool(warning.detail) or start == len(self.lines) - 1,
            has_detail=bool(warning.detail),
        )

    def shared_prefix(self, index: int, prefix: str) -> re.Pattern[str] | None:
        """The shape of `prefix`, if a line soon after has it too."""
        if not prefix.strip() or len(prefix) > 200:
            return None
        shape = prefixes.shape_of(prefix)
        return shape if any(shape.match(line.text) for line in self.lines[index + 1 : index + 8]) else None

    def text_before(self, index: int, count: int = 2) -> str:
        return " ".join(line.text for line in self.lines[max(0, index - count) : index] if line.text)

    def next_text(self, index: int) -> str:
        texts = (split_gutter(line.text)[1] for line in self.lines[index + 1 : index + 5])
        return next((text for text in texts if text), "")

    def place_follows(self, index: int) -> bool:
        return layout.is_place(self.next_text(index))

    def bullet_follows(self, index: int) -> bool:
        return bullets.is_addressed(self.next_text(index))
