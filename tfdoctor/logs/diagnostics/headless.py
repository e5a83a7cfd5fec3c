"""Errors with no headline: one that a paste has lost it from, and loose text that an entry may recognise."""

from tfdoctor.logs import addresses, limits, other_tools, phrases
from tfdoctor.logs.addresses import LEADING_ADDRESS
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics import blank_lines, bullets, layout
from tfdoctor.logs.diagnostics.candidates import Candidate
from tfdoctor.logs.diagnostics.extents import Extent
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.diagnostics.run_output import RunOutput
from tfdoctor.logs.lines import Line
from tfdoctor.logs.wordings import PROVIDERS, RUNNERS, TERRAFORM

_DIAGNOSTIC_SIGNS = (
    "Error: ",
    "Warning: ",
    "│",
    "╷",
    '"diagnostic',
    '"severity"',
    "occurred",
    *RUNNERS["relayed_error"].clues,
)


def diagnostic(output: RunOutput, index: int) -> list[Candidate] | None:
    """What only Terraform's errors look like, though the paste has lost the headline."""
    text = output.lines[index].text
    shape = None
    if (bar := text.find("│", 0, 200)) > 0 and (shape := output.shared_prefix(index, text[:bar])):
        text = text[bar:]
    gutter, inner = split_gutter(text)
    drawn = text.lstrip().startswith("│") and not text.endswith("│") and "──" not in text
    may_be_addressed = "." in inner.strip().partition(" ")[0] and not phrases.is_routine(inner)
    lead = addresses.leading(inner.strip()) if may_be_addressed else None
    rest = inner.strip()[lead.end() :] if lead else ""
    addressed = rest.startswith("Error ") or (
        rest and (output.in_terraform or output.at_start) and phrases.FAILURE_WORD.search(rest)
    )
    trusted = (output.at_start or output.in_terraform) and not output.lines[index].level
    after = output.next_text(index) if trusted else ""
    worded = trusted and (PROVIDERS["error_start"].match(f"{inner} {after}") or PROVIDERS["error_end"].match(after))
    if not (drawn or addressed or worded or bullets.is_addressed(inner) or layout.is_place(inner)):
        return None
    if bullets.is_addressed(inner) and ': version = "' in inner:
        return []
    extent = Extent(output.lines, index, inner, gutter=gutter, shape=shape)
    placed = any(layout.is_place(row.text) for row in extent.rows)
    doubtful = drawn and not (placed or extent.closed or addressed or worded or output.at_start)
    found = output.candidates(extent, "Error", "loose" if doubtful else "fallback")
    if drawn and not (addressed or worded) and len(found) == 1 and not placed:
        return [found[0]._replace(problem=found[0].problem._replace(fields={"headline": "lost"}))]
    return found


def loose_text(output: RunOutput, index: int) -> list[Candidate]:
    """The paragraph that starts at this line."""
    first = output.lines[index]
    if _is_noise(first.text):
        return []
    end = index + 1
    while end < min(len(output.lines), index + limits.PARAGRAPH_LINES) and _continues(output, end, first):
        end += 1
    if output.place_follows(end - 1) and end - index <= 6:
        extent = Extent(output.lines, index, split_gutter(first.text)[1], gutter=False)
        return output.candidates(extent, "Error", "fallback")
    following = output.lines[end : end + 2]
    if blank_lines.lead_to_usage(following) or blank_lines.lead_to_a_question(first, following):
        end += 2
    output.taken.update(range(index, end))
    problem = layout.parse([Row(line.text) for line in output.lines[index:end]], "error", first.number)
    if problem is None or other_tools.prints_like_terraform(problem):
        return []
    opens_as_failure = output.in_terraform and not first.level and TERRAFORM["failure_opening"].match(first.text)
    sure = problem.location or first.in_red or opens_as_failure
    return [Candidate(problem, "fallback" if sure else "loose", first.repeat)]


def _continues(output: RunOutput, index: int, first: Line) -> bool:
    line, before = output.lines[index], output.lines[index - 1]
    text = line.text
    if index in output.taken or not text or line.kind != "output" or line.level or _is_noise(text):
        return False
    if line.number > before.number + before.height or layout.is_place(text) or bullets.is_addressed(text):
        return False
    return not (
        any(map(text.__contains__, _DIAGNOSTIC_SIGNS))
        or (text.startswith("Error ") and not before.text.endswith(":"))
        or TERRAFORM["old_headline"].match(text)
        or LEADING_ADDRESS.match(text)
    )


def _is_noise(text: str) -> bool:
    stripped = text.lstrip()
    in_plan = text[:1].isspace() and stripped[:2] in ("+ ", "- ", "~ ", "# ", "<=", "}", "]")
    return bool(in_plan or phrases.is_routine(text) or RUNNERS["exit_line"].match(text))
