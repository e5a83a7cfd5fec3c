"""Find the diagnostics, and the loose text between them, in the output of one run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tfdoctor.logs import limits, other_tools, phrases
from tfdoctor.logs.addresses import LEADING_ADDRESS
from tfdoctor.logs.cleanup import prefixes
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics import bullets, json_diagnostics, layout, terragrunt_errors
from tfdoctor.logs.diagnostics.candidates import Candidate, Certainty
from tfdoctor.logs.diagnostics.extents import HEADLINE, Extent
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import PREFIXES, PROVIDERS, RUNNERS, TERRAFORM
from tfdoctor.model import Problem, Severity

_INNER_HEADLINE = Pattern(r"([│¦] *)?(?<![^\s│¦:\]>|\"'`(*])(Error|Warning): +", "Error: ", "Warning: ")
_INNER_OLD_HEADLINE = Pattern(
    r"(?<=[\s:\]])(?:Error (?:applying|running|refreshing) |\d+ error\(s\) occ)", "Error ", "(s)"
)
_FILE_NAME = Pattern(r"\S+\.(?:py|sh|go|js|ts|rb|rs|c|ya?ml|json|txt|log|md|exe|tf|ps1):")
_ONLY_A_STAMP = Pattern(r"(?i)(?:[\W\d_]|\b(?:[a-z]{1,3}|std(?:err|out)|error|output|info)\b|(?<=\d)[a-z]{1,2})*+$")
_PARAGRAPH_LINES = 30


class Finder:
    """Iterates over what `lines` hold, in order. Each line goes to at most one passage."""

    def __init__(self, lines: Sequence[Line], *, in_terraform: bool) -> None:
        self._lines, self._in_terraform = lines, in_terraform
        self._taken: set[int] = set()
        self._boxes_closed = self._retelling = False
        self._first_paragraph = True
        self._searched_until = 0

    def __iter__(self) -> Iterator[Candidate]:
        for index, line in enumerate(self._lines):
            if index in self._taken or not line.text.strip(" ╷╵│`"):
                continue
            self._retelling = self._retelling or bool(RUNNERS["repeats_errors"].search(line.text))
            for found in self._at(index):
                yield found._replace(repeat=True) if self._retelling else found
            self._first_paragraph = False

    def _at(self, index: int) -> list[Candidate]:
        line = self._lines[index]
        if read := json_diagnostics.read(self._lines, index):
            self._taken.update(range(index, read[1]))
            return [Candidate(problem, "certain", line.repeat) for problem in read[0]]
        found = self._headed(index)
        if found is None and line.kind == "terragrunt":
            found = self._terragrunt(index)
        if found is None:
            found = self._headless(index)
        if found is None:
            found = self._loose(index)
        return found or self._exit_status(line)

    def _exit_status(self, line: Line) -> list[Candidate]:
        """When nothing else was printed, an entry may know what Terraform means by its status."""
        if RUNNERS["exit_line"].match(line.text) and (self._in_terraform or phrases.names_terraform(line.text)):
            return [Candidate(Problem(line.text.strip().removeprefix("Error: "), log_line=line.number), "loose")]
        return []

    def _headed(self, index: int) -> list[Candidate] | None:
        text = self._lines[index].text
        gutter, inner = split_gutter(text)
        if head := HEADLINE.match(inner):
            quoted = (
                not gutter
                and PROVIDERS["quotes_an_error"].match(self._text_before(index))
                and "Output:" not in self._text_before(index)
            )
            certainty: Certainty = "fallback" if quoted else "bare"
            return self._diagnostic(index, inner[head.end() :], head[1], certainty, gutter=gutter)
        if TERRAFORM["old_headline"].match(inner.lstrip()) or (
            bullets.COUNT.match(inner) and self._bullet_follows(index)
        ):
            return self._diagnostic(index, inner.strip(), "Error", "bare", gutter=gutter)
        if text in ("Errors:", "Warnings:") and self._next_text(index).lstrip().startswith(("* ", "- ")):
            return self._listed(index)
        if relayed := RUNNERS["relayed_error"].search(text):
            return self._diagnostic(index, text[relayed.end() :], "Error", "fallback")
        return None if gutter else self._prefixed(index)

    def _prefixed(self, index: int) -> list[Candidate] | None:
        """A headline after other words: a prefix that every line has, or the start of a wrapper's own sentence."""
        text = self._lines[index].text
        head = _INNER_HEADLINE.search(text[:1000]) or _INNER_OLD_HEADLINE.search(text[:1000])
        if not head or PREFIXES["not_a_prefix"].match(prefix := text[: head.start()]):
            return None
        shape = self._shared_prefix(index, prefix)
        if not head.lastindex:
            return self._diagnostic(index, text[head.start() :], "Error", "bare", shape=shape)
        # A long stretch that has been searched for a place in vain is not searched again from each of its lines.
        most = 2 if index < self._searched_until and not head[1] else limits.MESSAGE_LINES
        extent = Extent(self._lines, index, text[head.end() :], gutter=bool(head[1]), shape=shape, most=most)
        relayed = phrases.names_terraform(prefix) or "exit status" in prefix
        if extent.framed or any(layout.is_place(row.text) for row in extent.rows):
            own_words = not (shape or head[1] or relayed) and len(prefix.split()) > 6
            return None if own_words else self._parsed(extent, head[2], "certain")
        if len(extent.taken) > _PARAGRAPH_LINES and not shape:
            self._searched_until = extent.taken[-1]
        if lead := LEADING_ADDRESS.match(prefix) and not _FILE_NAME.match(prefix):
            extent.rows[0] = Row(prefix + extent.rows[0].text)
        # With nothing else to go by, words before `Error:` make it another program's.
        if not lead and other_tools.printed(extent.rows[0].text, self._next_text(index)):
            return None
        if lead or relayed or _ONLY_A_STAMP.match(prefix):
            return self._parsed(extent, head[2], "fallback" if relayed and not shape else "bare")
        ours = self._in_terraform or any(
            phrases.names_terraform(row.text)
            or PROVIDERS["error_start"].match(row.text)
            or PROVIDERS["error_end"].match(row.text)
            for row in extent.rows
        )
        return self._parsed(extent, head[2], "fallback" if ours else "loose") if shape or ours else None

    def _listed(self, index: int) -> list[Candidate]:
        """The `Errors:` and `Warnings:` lists of old releases, and of `-compact-warnings`."""
        extent = Extent(self._lines, index, self._lines[index].text, gutter=False)
        if extent.rows[0].text == "Errors:":
            ours = (
                self._in_terraform or self._bullet_follows(index) or "your configuration" in self._text_before(index, 3)
            )
            return self._parsed(extent, "Error", "fallback" if ours else "loose")
        return self._parsed(extent, "Warning", "bare")

    def _shared_prefix(self, index: int, prefix: str) -> re.Pattern[str] | None:
        """The shape of `prefix`, if a line soon after has it too."""
        if not prefix.strip() or len(prefix) > 200:
            return None
        shape = prefixes.shape_of(prefix)
        return shape if any(shape.match(line.text) for line in self._lines[index + 1 : index + 8]) else None

    def _diagnostic(
        self, index: int, first: str, word: str, certainty: Certainty, *, gutter: bool = False,
        shape: re.Pattern[str] | None = None,
    ) -> list[Candidate]:  # fmt: skip
        # GitHub shows a relayed line after an `Error:` of its own.
        inner_gutter, inner = split_gutter(first)
        if again := HEADLINE.match(inner):
            first, word, gutter = inner[again.end() :], again[1], gutter or inner_gutter
        if first.strip() == "╷" or (gutter and first.endswith(" │")):
            return []  # Terraform's box has no right side.
        if first.endswith(" provisioner error") or (
            TERRAFORM["command_error"].starts(first) and "Output:" in first + self._next_text(index)
        ):
            certainty = "certain" if certainty == "bare" else certainty
        elif not gutter and not self._place_follows(index):
            if RUNNERS["exit_line"].match(first) or other_tools.printed(first, self._next_text(index)):
                return []
            if RUNNERS["ends_in_exit"].search(first[-200:]) or RUNNERS["command_failed"].match(first):
                return self._parsed(Extent(self._lines, index, first, gutter=False, shape=shape), word, "fallback")
        return self._parsed(Extent(self._lines, index, first, gutter=gutter, shape=shape), word, certainty)

    def _parsed(self, extent: Extent, word: str, certainty: Certainty) -> list[Candidate]:
        line = self._lines[extent.taken[0]]
        self._taken.update(extent.taken)
        rows = extent.rows
        if TERRAFORM["preamble"].match(rows[0].text) or (
            len(rows) < 3 and not extent.framed and RUNNERS["exit_line"].match(rows[0].text)
        ):
            return []
        severity: Severity = "error" if word == "Error" else "warning"
        if bullets.is_list(rows) and (severity == "warning" or not any(layout.is_place(row.text) for row in rows)):
            numbers = [self._lines[index].number for index in extent.taken]
            items = [layout.parse(item, severity, numbers[start]) for start, item in bullets.items(rows)]
            if certainty == "bare" and (
                extent.framed or any(item and (item.address or item.location) for item in items)
            ):
                certainty = "certain"
            return [Candidate(item, certainty, line.repeat) for item in items if item]
        problem = layout.parse(rows, severity, line.number)
        if problem is None or other_tools.prints_like_terraform(problem):
            return []
        if severity == "warning" and certainty == "fallback":
            certainty = "bare"
        if severity == "warning" and not (extent.framed or problem.location or self._is_set_apart(extent, problem)):
            return []
        if certainty == "bare" and (extent.framed or problem.location or problem.address):
            certainty = "certain"
        elif (
            certainty != "certain"
            and not (extent.framed or problem.location or problem.address)
            and self._among_others(extent)
        ):
            certainty = "loose"
        elif certainty == "bare" and (self._boxes_closed or line.level == "ci-error"):
            # Terraform boxes all of a run's diagnostics or none.
            certainty = "fallback" if phrases.names_terraform(problem.summary) or not self._boxes_closed else "loose"
        self._boxes_closed = self._boxes_closed or (extent.closed and severity == "error")
        return [Candidate(problem, certainty, line.repeat)]

    def _among_others(self, extent: Extent) -> bool:
        start = extent.taken[0]
        before = (line.text for line in reversed(self._lines[max(0, start - 20) : start]))
        after = (line.text for line in self._lines[start + 1 : start + 20])
        return other_tools.surround(before, after) and not any(phrases.names_terraform(row.text) for row in extent.rows)

    def _is_set_apart(self, extent: Extent, warning: Problem) -> bool:
        """Terraform puts blank lines around a warning's summary, and the other tools of a pipeline do not."""
        start, after = extent.taken[0], extent.rows[1:2]
        if warning.detail:
            return self._in_terraform or not (after and after[0].text)
        blank_before = not self._lines[start - 1].text if start else not self._in_terraform
        return blank_before and (not after[0].text if after else start == len(self._lines) - 1)

    def _terragrunt(self, index: int) -> list[Candidate] | None:
        line = self._lines[index]
        if not terragrunt_errors.is_failure(line, self._lines[index + 1 : index + 6]):
            return [] if line.level in ("info", "debug", "trace") else None
        extent = Extent(self._lines, index, line.text, gutter=False)
        self._taken.update(extent.taken)
        return terragrunt_errors.failures(extent.rows, line)

    def _headless(self, index: int) -> list[Candidate] | None:
        """What only Terraform's errors look like, though the paste has lost the headline."""
        text = self._lines[index].text
        shape = None
        if (bar := text.find("│", 0, 200)) > 0 and (shape := self._shared_prefix(index, text[:bar])):
            text = text[bar:]
        gutter, inner = split_gutter(text)
        drawn = text.lstrip().startswith("│") and not text.endswith("│") and "──" not in text
        lead = LEADING_ADDRESS.match(inner.strip()) if "." in inner.strip().partition(" ")[0] else None
        rest = inner.strip()[lead.end() :] if lead and not _FILE_NAME.match(inner.strip()) else ""
        failure = rest.startswith("Error ") or (
            rest and (self._in_terraform or self._first_paragraph) and phrases.FAILURE_WORD.search(rest)
        )
        addressed = failure and not phrases.is_chatter(inner)
        trusted = (self._first_paragraph or self._in_terraform) and not self._lines[index].level
        after = self._next_text(index) if trusted else ""
        worded = trusted and (PROVIDERS["error_start"].match(f"{inner} {after}") or PROVIDERS["error_end"].match(after))
        if not (drawn or addressed or worded or bullets.is_addressed(inner) or layout.is_place(inner)):
            return None
        if bullets.is_addressed(inner) and ': version = "' in inner:
            return []
        extent = Extent(self._lines, index, inner, gutter=gutter, shape=shape)
        placed = any(layout.is_place(row.text) for row in extent.rows)
        doubtful = drawn and not (placed or extent.closed or addressed or worded or self._first_paragraph)
        found = self._parsed(extent, "Error", "loose" if doubtful else "fallback")
        if drawn and not (addressed or worded) and len(found) == 1 and not placed:
            return [found[0]._replace(problem=found[0].problem._replace(fields={"headline": "lost"}))]
        return found

    def _loose(self, index: int) -> list[Candidate]:
        first = self._lines[index]
        if self._is_noise(first.text):
            return []
        end = index + 1
        while end < min(len(self._lines), index + _PARAGRAPH_LINES) and self._continues(end, first):
            end += 1
        if self._place_follows(end - 1) and end - index <= 6:
            extent = Extent(self._lines, index, split_gutter(first.text)[1], gutter=False)
            return self._parsed(extent, "Error", "fallback")
        if (
            end + 1 < len(self._lines)
            and not self._lines[end].text
            and TERRAFORM["usage"].starts(self._lines[end + 1].text)
        ):
            # A command that refuses its arguments says why, and then how it is used.
            end += 2
        self._taken.update(range(index, end))
        problem = layout.parse([Row(line.text) for line in self._lines[index:end]], "error", first.number)
        if problem is None:
            return []
        if other_tools.prints_like_terraform(problem):
            return []
        opens_as_failure = self._in_terraform and not first.level and TERRAFORM["failure_opening"].match(first.text)
        sure = problem.location or first.in_red or opens_as_failure
        return [Candidate(problem, "fallback" if sure else "loose", first.repeat)]

    def _continues(self, index: int, first: Line) -> bool:
        line, before = self._lines[index], self._lines[index - 1]
        text = line.text
        if index in self._taken or not text or line.kind != "output" or line.level or self._is_noise(text):
            return False
        if line.number > before.number + before.height or layout.is_place(text) or bullets.is_addressed(text):
            return False
        starts = (
            "Error: ",
            "Warning: ",
            "│",
            "╷",
            '"diagnostic',
            '"severity"',
            "occurred",
            *RUNNERS["relayed_error"].clues,
        )
        return not (
            any(start in text for start in starts)
            or (text.startswith("Error ") and not before.text.endswith(":"))
            or TERRAFORM["old_headline"].match(text)
            or LEADING_ADDRESS.match(text)
        )

    @staticmethod
    def _is_noise(text: str) -> bool:
        stripped = text.lstrip()
        in_plan = text[:1].isspace() and stripped[:2] in ("+ ", "- ", "~ ", "# ", "<=", "}", "]")
        return bool(in_plan or phrases.is_chatter(text) or RUNNERS["exit_line"].match(text))

    def _text_before(self, index: int, count: int = 2) -> str:
        return " ".join(line.text for line in self._lines[max(0, index - count) : index] if line.text)

    def _next_text(self, index: int) -> str:
        texts = (split_gutter(line.text)[1] for line in self._lines[index + 1 : index + 5])
        return next((text for text in texts if text), "")

    def _place_follows(self, index: int) -> bool:
        return layout.is_place(self._next_text(index))

    def _bullet_follows(self, index: int) -> bool:
        return bullets.is_addressed(self._next_text(index))
