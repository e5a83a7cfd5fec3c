"""Where a diagnostic ends: at the foot of its box, or else where something that cannot belong to it starts."""

import re
from collections.abc import Sequence
from itertools import takewhile

from tfdoctor.logs import limits, other_tools, phrases
from tfdoctor.logs.cleanup import prefixes
from tfdoctor.logs.cleanup.characters import split_gutter
from tfdoctor.logs.diagnostics import blank_lines, layout
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import PROVIDERS, RUNNERS, TERRAFORM

HEADLINE = Pattern(r"\s*(Error|Warning):(?: +|$)", "Error:", "Warning:")
_LOOK_AHEAD = 12
_INTERLEAVED = 40
"""Lines of other jobs, or of a debug log, that may come between two lines of a message."""


class Extent:
    """The rows of the diagnostic that starts at `lines[start]`, whose own text the caller gives as `first`.

    With a `shape`, only lines that have that prefix belong to it. `taken` are the lines that it used.
    """

    def __init__(
        self, lines: Sequence[Line], start: int, first: str, *, gutter: bool, shape: re.Pattern[str] | None = None,
        most: int = limits.MESSAGE_LINES,
    ) -> None:  # fmt: skip
        self._lines, self._start, self._shape = lines, start, shape or _shape_after(lines, start)
        self.rows = [Row(first)]
        self.taken = [start]
        self.framed = gutter
        """Whether any of it had the side of a box."""
        self.closed = False
        self._opened = start > 0 and lines[start - 1].text.endswith("╷")
        self._boxed = self._ruled = self._placed = False
        """So far: a line had the side of a box; the rule above the values came with no box; a place was named."""
        self._quoting = "Output:" in first
        self._last, self._blanks = first, 0
        """The last text that was taken, and the number of blank lines since."""
        self._unboxed_blank = self._doubled = False
        self._read(most)

    @property
    def _blanks_under_summary(self) -> int:
        return self._blanks if len(self.rows) == self._blanks + 1 else 0

    def _read(self, most: int) -> None:
        for index in range(self._start + 1, len(self._lines)):
            line, previous = self._lines[index], self.taken[-1]
            skipped = line.number - self._lines[previous].number
            if len(self.taken) >= most or max(skipped, index - previous) > _INTERLEAVED * (5 if self._boxed else 1):
                return
            text = self._text(index)
            if text is None:
                continue
            if text.strip(' `}",') == "╵":
                self.taken.append(index)
                self.closed = True
                return
            if text.endswith("╷") or not self._accept(index, text):
                return

    def _text(self, index: int) -> str | None:
        text = self._lines[index].text
        if self._shape is None:
            return text
        prefix = self._shape.match(text)
        return text[prefix.end() :] if prefix else None

    def _accept(self, index: int, text: str) -> bool:
        """Take or pass over a line. False when the diagnostic ended before it."""
        gutter, inner = split_gutter(text)
        if not self._boxed and layout.is_rule(text):
            gutter, inner, self._ruled = False, text, True
        if not inner.strip():
            self.taken.append(index)
            self._boxed, self._ruled = self._boxed or gutter, False
            if not gutter and (self._boxed or (self.framed and self._gutter_follows(index))):
                self._doubled |= blank_lines.show_doubling_in_box(index - self._start, self._blanks)
                self._unboxed_blank = True
            else:
                self.rows.append(Row(""))
                self._blanks += 1
            return True
        if HEADLINE.match(inner) and not self._is_quoted(index, gutter):
            return False
        if gutter:
            self._boxed = self._boxed or not self._ruled
            self.framed = self.framed or self._boxed
        elif self._boxed or (self.framed and self._box_resumes(index)):
            return self._accept_stray(index, text)
        elif self._ends_plain(index, text):
            return False
        self._add(index, text if self._ruled else inner)
        return True

    def _add(self, index: int, text: str) -> None:
        self._doubled |= blank_lines.show_doubling(self._blanks_under_summary)
        self.rows.append(Row(text, self._lines[index].underline))
        self.taken.append(index)
        self._placed = self._placed or layout.is_place(text)
        self._quoting = self._quoting or "Output:" in text
        self._last, self._blanks, self._unboxed_blank = text, 0, False

    def _accept_stray(self, index: int, text: str) -> bool:
        """A line with no side inside a box: the rest of a line that a terminal wrapped, or another stream's."""
        resumes = self._box_resumes(index)
        if phrases.is_routine(text) or RUNNERS["exit_line"].match(text) or self._lines[index].kind == "terragrunt":
            return resumes
        wrapped = len(self._last) >= 70 and not self._blanks and not self._unboxed_blank
        if not resumes and (not wrapped or self._last.endswith((".", "{"))):
            return False
        if wrapped and not layout.is_place(text):
            self.rows[-1] = self.rows[-1]._replace(text=self.rows[-1].text + self._joint(text) + text)
            self.taken.append(index)
            self._last = text
        else:
            self._add(index, text)
        return True

    def _joint(self, text: str) -> str:
        """A terminal breaks anywhere, at its width; an editor breaks between words."""
        width = len(self._lines[self.taken[-1]].text)
        return "" if text[0].isspace() or width % 10 == 0 or width == len(text) or width == 132 else " "

    def _gutter_follows(self, index: int) -> bool:
        texts = (self._text(position) for position in range(index + 1, min(len(self._lines), index + 4)))
        return split_gutter(next((text for text in texts if text), ""))[0]

    def _box_resumes(self, index: int) -> bool:
        for position in range(index + 1, min(len(self._lines), index + _LOOK_AHEAD)):
            text = self._text(position) or ""
            gutter, inner = split_gutter(text)
            if text.endswith("╷") or HEADLINE.match(inner) or (not gutter and layout.is_rule(text)):
                return False
            if gutter or text.strip() == "╵":
                return True
        return False

    def _is_quoted(self, index: int, gutter: bool) -> bool:
        """Whether an `Error:` line belongs to this diagnostic's detail, rather than starting the next."""
        if (self._boxed and not gutter) or (gutter and self._unboxed_blank and not self._doubled):
            return False
        if PROVIDERS["quotes_an_error"].match(self._last) and not (self._placed and self._place_follows(index)):
            return blank_lines.allow_a_quoted_error(self._blanks, boxed=gutter)
        if gutter and (self._opened or self._lines[index].text.startswith("│  ")):
            return not (self._placed and self._place_follows(index))
        if TERRAFORM["installer_headline"].match(self.rows[0].text):
            return not self._last.startswith("Error: ")
        if self._quoting:
            in_output = blank_lines.stay_in_script_output(self._blanks, has_place=self._placed, boxed=gutter)
            return in_output and not self._place_follows(index)
        if self._placed and not (gutter or self._blanks) and self._detail_is_unfinished():
            return not self._place_follows(index)
        text = self._text(index) or ""
        return "Warning:" in text[:12] and not self._blanks and self._last.endswith("...")

    def _detail_is_unfinished(self) -> bool:
        """A paste that kept the blank line before the detail has kept the one before the next headline too."""
        paragraph = list(takewhile(lambda row: row.text, reversed(self.rows)))
        is_detail = len(paragraph) < len(self.rows) and not any(layout.is_place(row.text) for row in paragraph)
        return is_detail and not self._last.endswith((".", "?"))

    def _place_follows(self, index: int) -> bool:
        texts = (self._text(position) or "" for position in range(index + 1, min(len(self._lines), index + 5)))
        return any(layout.is_place(split_gutter(text)[1]) for text in texts)

    def _ends_plain(self, index: int, text: str) -> bool:
        """Whether a diagnostic with no box has ended before this line."""
        line, head = self._lines[index], self._lines[self._start]
        if layout.is_place(text):
            return self._placed and not layout.is_place(self._last)
        if line.level not in ("", head.level, "ci-error") or (text == "Errors:" and head.text == "Warnings:"):
            return True
        if line.kind == head.kind == "terragrunt" and self._continues_list(text):
            return False
        if line.kind == "terragrunt" and (head.kind != "terragrunt" or not head.level or self._sentence_ended()):
            return True
        if phrases.is_routine(text) and not (self._quoting and "-exec)" not in text and not self._blanks):
            return not (text.startswith("Error applying") or text.lstrip()[:1].isdigit())
        if RUNNERS["exit_line"].match(text) and (line.level or not text.startswith("error ")):
            return bool(self._blanks or line.level or self._last.endswith(".")) and not text.lstrip().startswith("*")
        if not (self._quoting or self._in_command(text)) and (
            other_tools.shows_one(text) or (self._blanks and TERRAFORM["old_headline"].match(text) and self._placed)
        ):
            return True
        if line.kind == "terragrunt":
            return False  # 0.67 puts blank lines between the messages that make up one diagnostic.
        after_code = self._placed and self._last.lstrip().partition(":")[0].isdigit()
        blank_follows = not any(after.text for after in self._lines[index + 1 : index + 2])
        if blank_lines.lead_to_doubled_text(self._blanks_under_summary, blank_follows=blank_follows):
            return False
        return blank_lines.end_a_diagnostic(self._blanks, after_code=after_code, doubled=self._doubled)

    def _in_command(self, text: str) -> bool:
        """A provisioner's error quotes its command and then the output, and both may name any tool."""
        texts = (text, *(row.text for row in self.rows[:12]))
        return text.startswith("Output:") or any(map(TERRAFORM["command_error"].starts, texts))

    def _continues_list(self, text: str) -> bool:
        """Terragrunt logs a heading, each item under it, and the sentence that concludes them as a message each."""
        if not self.rows[0].text.endswith(":") or self._blanks:
            return False
        after_item = self._last.lstrip().startswith("- ")
        return (after_item or len(self.rows) == 1) if text.lstrip().startswith("- ") else after_item and text[-1] == "."

    def _sentence_ended(self) -> bool:
        """Terragrunt logs each line of a diagnostic of its own as a message, of which the detail is the last."""
        ended = self._last.endswith((".", "?")) or blank_lines.end_a_terragrunt_detail(self._blanks)
        return not self._placed or (ended and not self._last[0].isspace() and not self._last[0].isdigit())


def _shape_after(lines: Sequence[Line], start: int) -> re.Pattern[str] | None:
    """The prefix of the box under a headline, when the paste began after the headline's own prefix."""
    texts = [line.text for line in lines[start + 1 : start + 3]]
    if len(texts) < 2 or not texts[0].endswith("│") or not (prefix := texts[0][:-1]).strip() or "│" in prefix:
        return None
    shape = prefixes.shape_of(prefix[:200])
    return shape if shape.match(texts[1]) else None
