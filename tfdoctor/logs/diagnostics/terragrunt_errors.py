"""Terragrunt's own errors, and which of them say more than that the engine failed."""

from collections.abc import Sequence

from tfdoctor.logs.diagnostics import bullets, layout, locations
from tfdoctor.logs.diagnostics.candidates import Candidate
from tfdoctor.logs.diagnostics.extents import Extent
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.diagnostics.run_output import RunOutput
from tfdoctor.logs.lines import Line
from tfdoctor.logs.wordings import RUNNERS, TERRAGRUNT


def read(output: RunOutput, index: int) -> list[Candidate] | None:
    """The error in a message of Terragrunt's that starts at this line. None leaves the line to the other readers."""
    line = output.lines[index]
    if line.kind != "terragrunt":
        return None
    if not _is_failure(line, output.lines[index + 1 : index + 6]):
        return [] if line.level in ("info", "debug", "trace") else None
    extent = Extent(output.lines, index, line.text, gutter=False)
    output.taken.update(extent.taken)
    return _failures(extent.rows, line)


def _is_failure(line: Line, following: Sequence[Line]) -> bool:
    """Up to 0.27 messages have no level, and an error shows only by the message after it."""
    if line.level:
        return line.level in ("error", "fatal")
    after = next((other.text for other in following if other.kind == "terragrunt"), "")
    if TERRAGRUNT["old_error_list"].starts(line.text) or TERRAGRUNT["after_old_error"].starts(after):
        return True
    return bool(locations.inner_diagnostic(line.text))


def _failures(rows: list[Row], line: Line) -> list[Candidate]:
    """What an error message of Terragrunt's says, unless it only reports that the engine or another unit failed."""
    listed = line.text.startswith("* ")
    text = TERRAGRUNT["more_diagnostics"].remove(TERRAGRUNT["lead_in"].remove(rows[0].text.removeprefix("* ")))
    execution = TERRAGRUNT["engine_failed"].match(text)
    if execution or TERRAGRUNT["old_error_list"].starts(text):
        # What follows is why the engine did not start, what it printed with no headline, or a list with no bullets.
        texts = (row.text.strip() for row in rows[1:])
        said = [
            Row(each)
            for each in texts
            if not (RUNNERS["exit_line"].match(each) or TERRAGRUNT["repeated_failure"].match(each))
        ]
        problem = layout.parse(said, "error", line.number)
        return [Candidate(problem, "fallback" if execution else "terragrunt", repeat=True)] if problem else []
    only_status = RUNNERS["exit_line"].match(text) and not text.startswith("Hook ")
    if TERRAGRUNT["repeated_failure"].match(text) or bullets.COUNT.match(text) or only_status:
        return []
    problem = layout.parse([Row(locations.inner_diagnostic(text) or text), *rows[1:]], "error", line.number)
    # Terragrunt says each error of its own several times.
    return [Candidate(problem, "certain" if listed else "terragrunt", repeat=True)] if problem else []
