"""Terragrunt's own errors, and which of them say more than that the engine failed."""

from collections.abc import Sequence

from tfdoctor.logs import phrases
from tfdoctor.logs.diagnostics import bullets, layout, locations
from tfdoctor.logs.diagnostics.candidates import Candidate
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern

EXECUTION = Pattern(
    r'(?:Failed to execute "?(?P<command>(?:\S{0,200}/)?(?:terraform|tofu)[^"]{0,1000}?)"?| invocation failed)'
    r" in (?P<folder>\S+)",
    "Failed to execute", "invocation failed in",
)  # fmt: skip
_RETELLING = Pattern(
    r"Unable to determine underlying exit code|Dependency .{1,500} just finished with an error|Cannot process module"
    r"|Unit .{1,500} did not run|Encountered the following errors|Encountered error while evaluating|Suggested fixes"
    r"|Hit multiple errors|(?:Run failed|Unit \S+ failed|error occurred)\W*$|Failed to execute|\w+ invocation failed"
)
_OLD_LISTS = ("Hit multiple errors:", "Encountered the following errors:")
_LEAD_IN = Pattern(r"(?:Module|Unit) \S+ has finished with an error: |Run failed: ", "with an error", "Run failed")
_OTHERS = Pattern(r", and \d+ other diagnostic\(s\)$", "other diagnostic")


def is_failure(line: Line, following: Sequence[Line]) -> bool:
    """Up to 0.27 messages have no level, and an error shows only by the message after it."""
    if line.level:
        return line.level in ("error", "fatal")
    after = next((other.text for other in following if other.kind == "terragrunt"), "")
    if line.text.startswith(_OLD_LISTS) or after.startswith("Unable to determine underlying"):
        return True
    return bool(locations.inner_diagnostic(line.text))


def failures(rows: list[Row], line: Line) -> list[Candidate]:
    """What an error message of Terragrunt's says, unless it only reports that the engine or another unit failed."""
    listed = line.text.startswith("* ")
    text = _OTHERS.remove(_LEAD_IN.remove(rows[0].text.removeprefix("* ")))
    execution = EXECUTION.match(text)
    if execution or text.startswith(_OLD_LISTS):
        # What follows is why the engine did not start, what it printed with no headline, or a list with no bullets.
        texts = (row.text.strip() for row in rows[1:])
        said = [Row(each) for each in texts if not (phrases.EXIT.match(each) or _RETELLING.match(each))]
        problem = layout.parse(said, "error", line.number)
        return [Candidate(problem, "fallback" if execution else "terragrunt", repeat=True)] if problem else []
    only_status = phrases.EXIT.match(text) and not text.startswith("Hook ")
    if _RETELLING.match(text) or bullets.COUNT.match(text) or only_status:
        return []
    problem = layout.parse([Row(locations.inner_diagnostic(text) or text), *rows[1:]], "error", line.number)
    # Terragrunt says each error of its own several times.
    return [Candidate(problem, "certain" if listed else "terragrunt", repeat=True)] if problem else []
