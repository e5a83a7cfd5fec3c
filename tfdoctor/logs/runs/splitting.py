"""Splits a log into runs: where each starts, and which one each line belongs to."""

from collections.abc import Collection

from tfdoctor.logs import limits, other_tools, phrases
from tfdoctor.logs.lines import Line
from tfdoctor.logs.phrases import Phrase
from tfdoctor.logs.runs import command_lines
from tfdoctor.logs.runs.command_lines import ProgramCall
from tfdoctor.logs.runs.duplicates import Allowance
from tfdoctor.logs.runs.merging import FinishedRuns
from tfdoctor.logs.runs.run_reader import FinishedRun, RunReader
from tfdoctor.logs.runs.units import Units
from tfdoctor.logs.wordings import RUNNERS, TERRAFORM

_OPENERS = ("Error:", "Error ", "Warning: ", "occurred", '"severity"', '"diagnostic', "Failed to ", "panic: ")
"""What a line holds when the lines after it may be the rest of a diagnostic."""
_LINES_AFTER_BOX = 20
_QUOTED_LINES = 50
_SCRIPT_CALLS = 20
_DEBUG_LINE_COST = 10
"""Debug lines use up the wait for the rest of a diagnostic so much faster."""
_OPENER_WORK, _RUN_WORK = 5, 10
"""What counts towards `limits.WORK`, besides 1 for each line."""
_HELD_CHARACTERS = 8_000_000
"""Of all units together."""


class Splitter:
    """Holds a run for the command that is under way, and one for each Terragrunt unit of it."""

    def __init__(self, watch: Collection[str]) -> None:
        self.finished_runs, self.budget = FinishedRuns(), Allowance()
        self.work = 0
        self.shows_terraform = False
        self._watch = watch
        self._units = Units()
        self._open: dict[str | None, RunReader] = {}
        self._current = self._run_of(None)
        self._finished: list[FinishedRun] = []
        self._advised = False
        """Whether the line before ended in a colon, so that a command on this one may be only advice."""
        self._script: list[ProgramCall] = []
        """The latest command lines with no output of Terraform's between them."""
        self._command_text = ""
        """The line before, if it was a command line."""
        self._last_success: str | None = None
        self._wanted = self._open_boxes = self._unchecked = self._quoted_until = 0

    def wants_more(self) -> bool:
        return self._wanted > 0 or self._current.collecting

    def feed(self, line: Line) -> None:
        self.work += 1
        if line.kind in ("debug", "debug-continued"):
            self._wanted -= _DEBUG_LINE_COST
            self._feed_debug(self._units.assign(line))
            return
        if line.kind == "value":
            self._open.get(self._units.of_value(line), self._current).plan.feed(line)
            return
        text = line.text
        self._follow_diagnostic(line)
        if text and line.kind == "output" and not line.engine and self._starts_command(line):
            return
        line = self._units.assign(line)
        run = self._run_of(line.unit)
        phrase = phrases.phrase_in(text) if text else None
        if text and _starts_again(run, line, phrase):
            run = self._restart(run)
        run.feed(line, phrase)
        if text:
            self._advised = text.endswith(":") and " " in text
        if run.printed_error and not run.in_box and "Output:" in text:
            # The script of a provisioner may trace its commands, which start no run.
            self._quoted_until = line.number + _QUOTED_LINES
        if line.unit:
            self._bound_held_output(len(text))

    def _follow_diagnostic(self, line: Line) -> None:
        """Work out how many more lines may belong to a diagnostic."""
        text = line.text
        self._wanted -= 1
        if "╷" in text:
            self._open_boxes = self._open_boxes + 1 if self._wanted > 0 else 1
        elif "╵" in text:
            self._open_boxes -= 1
            if self._open_boxes == 0:
                self._wanted = min(self._wanted, _LINES_AFTER_BOX)
        if line.level != "error" and not any(map(text.__contains__, _OPENERS)):
            return
        self.work += _OPENER_WORK + len(text) // limits.CHARACTERS_PER_WORK
        # The values in a plan can hold any words.
        words = text.partition(' = "')[0]
        if self.work > limits.WORK_ON_ALL:
            words = words.partition("Warning: ")[0]
        if line.level == "error" or any(map(words.__contains__, _OPENERS)):
            self._wanted = limits.MESSAGE_LINES

    def _feed_debug(self, line: Line) -> None:
        run = self._run_of(line.unit)
        if line.kind == "debug" and TERRAFORM["logged_version"].match(line.text):
            if run.logged_version or run.spoke or run.printed_error or run.other_tool:
                run = self._restart(run)
            run.logged_version = True
        run.feed(line)

    def _starts_command(self, line: Line) -> bool:
        """Start a new run at a command line, which is no part of any run's output."""
        text = line.text
        before, self._command_text = self._command_text, ""
        if "Error: " in text or text.startswith("│"):
            return False
        if (joined := command_lines.continued(before, text)) and (calls := command_lines.calls_in(joined)):
            self._call(calls, joined, line.number)
            return True
        advised = self._advised or self._current.in_box
        if calls := command_lines.calls_in(text, advised=advised, by_program=line.level == "ci-command"):
            self.end_command()
            self._call(calls, text, line.number)
            return True
        if self._advised or line.number < self._quoted_until:
            return False
        other_tool = other_tools.is_started_by(text)
        if not (
            other_tool or RUNNERS["shell_prompt"].match(text) or (line.level == "ci-group" and text.startswith("Run "))
        ):
            return False
        self.end_command()
        self._script = []
        self._current.other_tool = other_tool
        return True

    def _call(self, calls: list[ProgramCall], text: str, number: int) -> None:
        """The first of the calls in a line is the one that starts."""
        self._script = [*(call for call in self._script[-_SCRIPT_CALLS:] if call.whole), *calls]
        self._command_text, self._wanted = text, max(self._wanted, 1)
        self._current.details.invoked(calls[0])
        self._current.details.output(number, text)
        self._units.active = calls[0].program == "terragrunt"

    def _finish(self, reader: RunReader) -> FinishedRun:
        """A run with no command line of its own may have one in the script that was echoed before it."""
        finished = reader.finish()
        run = finished.run
        self.shows_terraform |= reader.is_terraform or reader.shows_terraform
        call = command_lines.call_that_printed(run.command, self._script, self._last_success)
        if call and not run.arguments and (finished.spoke or finished.printed_errors):
            finished = finished._replace(run=call.applied_to(run)._replace(command=call.command))
        self._last_success = run.command if run.succeeded else self._last_success
        self._finished.append(finished)
        return finished

    def _bound_held_output(self, size: int) -> None:
        self._unchecked += size + 100
        if self._unchecked > _HELD_CHARACTERS:
            self._unchecked = 0
            for run in self._open.values():
                if not run.in_box or run.held_size > limits.TEXT_CHARACTERS:
                    run.parse_held()

    def _run_of(self, unit: str | None) -> RunReader:
        if unit not in self._open:
            self.work += _RUN_WORK
            self._open[unit] = RunReader(unit, self._watch, self.budget)
            if unit and None in self._open:
                own, whole = self._open[unit].details, self._open[None].details
                own.command, own.call = whole.command, whole.call
        self._current = self._open[unit]
        return self._current

    def _restart(self, before: RunReader) -> RunReader:
        del self._open[before.unit]
        finished = self._finish(before)
        if not self._open or len(self._finished) >= limits.RUNS:
            self._collect()
        run = self._run_of(before.unit)
        if finished.run.succeeded:
            run.after_init = finished.run.command == "init"
            run.after_success = not run.after_init
        return run

    def end_command(self) -> None:
        ended = [self._finish(run) for run in self._open.values()]
        if self._last_success or any(finished.spoke or finished.printed_errors for finished in ended):
            self._script, self._last_success = [], None
        self._collect()
        self._open, self._units = {}, Units()
        self._run_of(None)

    def _collect(self) -> None:
        self.finished_runs.add(self._finished)
        self._finished = []


def _starts_again(run: RunReader, line: Line, phrase: Phrase | None) -> bool:
    """Whether a line cannot belong to the run before it, though no command line came between."""
    phases, by_terragrunt = run.phases, run.details.under_terragrunt or line.under_terragrunt
    if by_terragrunt and (phases.shown == "init" or (phrase and phrase.command == "init")):
        return False
    if phases.phase == "done":
        return _follows_success(line, phrase, phases.shown)
    if phrase is None or run.in_box or line.repeat:
        return False
    if run.printed_error:
        return run.has_certain_error() if phrase.phase == "done" else phrase.command == "init"
    return phases.succeeded(run.details.command) and (phrase.phase == "start" or phrase.command == "validate")


def _follows_success(line: Line, phrase: Phrase | None, command: str | None) -> bool:
    """Whether a line is more than the outputs and the advice that end a successful run."""
    text = line.text
    if (
        phrase
        or TERRAFORM["printed_version"].match(text)
        or phrases.progress_in(text)
        or other_tools.opens_output(text)
    ):
        return True
    if ' = "' in text:
        return False
    fails = "Error: " in text or '"severity":"error"' in text or "panic: " in text or line.level in ("error", "fatal")
    return fails or bool(
        TERRAFORM["old_headline"].match(text)
        or (command == "init" and (phrases.FAILURE_WORD.search(text) or RUNNERS["exit_line"].match(text)))
    )
