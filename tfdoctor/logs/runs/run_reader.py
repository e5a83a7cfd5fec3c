"""One run: follow its lines, then decide which of the things found in them are its problems."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from tfdoctor.logs import limits, other_tools, phrases
from tfdoctor.logs.diagnostics import finder
from tfdoctor.logs.lines import Line
from tfdoctor.logs.phrases import Phrase
from tfdoctor.logs.runs import crashes, prompts, silent_failures, units
from tfdoctor.logs.runs.details import RunDetails
from tfdoctor.logs.runs.duplicates import Allowance, Tally
from tfdoctor.logs.runs.http_replies import HttpReplies
from tfdoctor.logs.runs.logged_errors import LoggedErrors
from tfdoctor.logs.runs.phases import Phases
from tfdoctor.logs.runs.plans.following import PrintedPlan
from tfdoctor.logs.runs.provisioners import Provisioners
from tfdoctor.logs.runs.stalls import Stalls
from tfdoctor.logs.runs.watched_lines import WatchedLines
from tfdoctor.logs.wordings import PREFIXES, RUNNERS, TERRAFORM
from tfdoctor.model import Crash, Problem, Run

_HELD_CHARACTERS = 1_000_000
"""Output is parsed in batches of about this size, cut between diagnostics."""
_LINE_OVERHEAD = 100


class FinishedRun(NamedTuple):
    """A run with its problems, before it is compared with the other runs of its log."""

    run: Run
    problems: list[Problem]
    printed_errors: bool
    """Whether its errors are diagnostics that it printed, rather than the best that could be found."""
    spoke: bool
    """Whether the engine itself printed or logged anything."""
    silent: Problem | None = None
    """What shows that it failed, if it has no error."""


class RunReader:
    """Passes each line of one run to the followers in this folder, and holds its output for the `diagnostics` stage."""

    def __init__(self, unit: str | None, watch: Collection[str], budget: Allowance) -> None:
        self.unit = unit
        self.details, self.phases = RunDetails(), Phases()
        self.other_tool = False
        """Whether a prompt started another tool, and Terraform has not spoken since."""
        self.after_success = False
        """Whether Terraform had finished its work just before, so that a bare `Error:` is likely another tool's."""
        self.printed_error = self.logged_version = self.in_box = self.spoke = False
        self.held_size = 0
        self._watched = WatchedLines(watch) if watch else None
        self._replies, self._crashes, self._logged = HttpReplies(), crashes.Crashes(), LoggedErrors()
        self._provisioners, self._prompts = Provisioners(), prompts.Prompts()
        self.plan = PrintedPlan()
        self._signs = silent_failures.FailureSigns()
        self.after_init = False
        """Whether `init` had succeeded just before, so that this may be the next command of the same script."""
        self.shows_terraform = False
        """Whether a line that is no phrase or diagnostic still came from Terraform or Terragrunt."""
        self._stalls = Stalls(self._provisioners.connecting)
        self._headed, self._own, self._fallback = Tally(budget), Tally(budget), Tally(budget)
        """Candidates with a headline, Terragrunt's own errors, and those that count only if there is nothing better."""
        self._certain_error = False
        self._loose: deque[Problem] = deque(maxlen=limits.LOOSE_PARAGRAPHS)
        self._held: list[Line] = []
        self._last_number = 0
        self._named = self._other_signs = self._interrupted = False
        """Whether a line has named Terraform, has shown another tool, or has told of an interrupt."""

    @property
    def collecting(self) -> bool:
        """Whether an HTTP reply, a stack trace or an object in a plan is half read."""
        return self._replies.collecting or self._crashes.collecting or self.plan.collecting

    @property
    def is_terraform(self) -> bool:
        """Whether a command line or Terraform's own phrases show whose run this is."""
        return self.spoke or bool(self.details.tool or self.details.under_terragrunt or self.details.providers())

    def feed(self, line: Line, phrase: Phrase | None = None) -> None:
        self._last_number = line.number
        self.details.under_terragrunt |= line.under_terragrunt
        self.details.old_terragrunt |= line.old_terragrunt
        if line.engine and self.details.tool is None:
            self.details.name_engine(line.engine)
        if self._watched:
            self._watched.feed(line)
        if line.kind in ("debug", "debug-continued"):
            self._debug(line)
        else:
            self._hold(line)
            if not line.repeat:
                self.plan.feed(line)
            if line.text:
                self._output(line, phrase)

    def _debug(self, line: Line) -> None:
        message, source, starts_record = line.text, "", line.kind == "debug"
        if starts_record and (found := PREFIXES["plugin"].match(message)):
            # A plugin's message of several lines has the outer prefix on each, and the inner one on the first.
            message, source = message[found.end() :], found[1]
            starts_record = bool(found[2] or found[3]) or "timestamp=" in message or "tf_rpc=" in message
        if line.kind == "debug":
            self.details.debug(line.number, source, message)
            self.phases.note(message)
            self.shows_terraform = self.shows_terraform or phrases.names_terraform(line.text)
        self._replies.feed(line, message, starts_record=starts_record)
        self._crashes.feed(line.number, message, source)
        self._interrupted = self._interrupted or "initiating interrupt sequence" in message
        self._stalls.debug(line.number, message, interrupted=self._interrupted)
        if not self._logged.feed(line, message) and line.level == "error" and line.kind == "debug" and message:
            self._loose.append(Problem(message[:2000], log_line=line.number))

    def _hold(self, line: Line) -> None:
        if self.held_size > _HELD_CHARACTERS:
            between = "╷" in line.text or (line.text.startswith("Error: ") and not self.in_box)
            if between or self.held_size > 2 * _HELD_CHARACTERS:
                self.parse_held()
        self._held.append(line)
        self.held_size += len(line.text) + _LINE_OVERHEAD

    def _output(self, line: Line, phrase: Phrase | None) -> None:
        text = line.text
        self._crashes.feed(line.number, text)
        self.in_box = "│" in text or "╷" in text
        if self.in_box and len(text) == 1:
            return
        self._provisioners.feed(line.number, text)
        self.printed_error = self.printed_error or text.lstrip("│ ").startswith("Error: ")
        self._named = self._named or phrases.names_terraform(text)
        if line.kind == "terragrunt":
            self.details.terragrunt(text)
        elif (
            self.details.tool is None
            and (self.printed_error or self.in_box)
            and ("OpenTofu" in text or ".opentofu.org" in text)
        ):
            self.details.tool = "opentofu"
        self.details.output(line.number, text)
        self.phases.note(text)
        progress = None if phrase or self.in_box else phrases.progress_in(text)
        at_work = bool(phrase or progress)
        self._prompts.feed(text, goes_on=at_work)
        if not self.in_box:
            self._signs.feed(line, at_work=at_work)
        self.shows_terraform = self.shows_terraform or TERRAFORM["other_output"].occurs_in(text)
        if phrase:
            self._reach(phrase, text)
        elif self.in_box:
            return
        elif progress:
            changing = (progress["verb"] or "").lower() in ("creating", "destroying", "modifying")
            self._reach(Phrase("", "working", "apply") if changing else Phrase("", "start"), "")
            self._stalls.progress(line.number, text, progress)
        elif (
            text.startswith("^C") or TERRAFORM["interrupt"].occurs_in(text) or RUNNERS["job_cancelled"].occurs_in(text)
        ):
            self._interrupted = True
        elif not self._other_signs:
            self._other_signs = other_tools.shows_one(text)

    def _reach(self, phrase: Phrase, text: str) -> None:
        if phrase.text.startswith('"valid"'):
            document = "".join(line.text for line in self._held[-3:])
            if not (self.details.command == "validate" or '"format_version"' in document or "error_count" in document):
                return
        self.spoke, self.other_tool = True, False
        if "Terraform" in text or "OpenTofu" in text:
            self.details.name_engine("tofu" if "OpenTofu" in text else "terraform")
        if phrase.phase == "planned":
            self._stalls.planned()
        self.phases.reach(phrase, self.details.command, under_terragrunt=self.details.under_terragrunt)

    def parse_held(self) -> None:
        """Parse the output so far, so that it need not be kept."""
        held, self._held, self.held_size = self._held, [], 0
        if self.details.under_terragrunt:
            held = list(map(units.as_own_message, held))
        for found in finder.find(held, in_terraform=self.is_terraform):
            if found.certainty != "loose":
                {"terragrunt": self._own, "fallback": self._fallback}.get(found.certainty, self._headed).add(found)
                self.spoke |= found.certainty == "certain"
                self._certain_error |= found.certainty == "certain" and found.problem.severity == "error"
            elif found.problem.severity == "error":
                self._loose.append(found.problem)

    def has_certain_error(self) -> bool:
        self.parse_held()
        return self._certain_error

    def finish(self) -> FinishedRun:
        self.parse_held()
        self.spoke |= self.logged_version
        crash = self._crashes.finish(in_terraform=self.is_terraform)
        problems = self._printed()
        printed_errors = any(problem.severity == "error" for problem in problems)
        cut_off = self._interrupted and self.phases.phase != "done"
        own_errors = self._own.problems and self.phases.shown == "init"
        succeeded = self.phases.succeeded(self.details.command) and not (
            printed_errors or crash or cut_off or own_errors
        )
        silent = None if self._prompts.cancelled else self._silent_failure(succeeded)
        if silent and silent.fields.get("exit_status") == "2" and succeeded:
            # `-detailed-exitcode` gives 2 for a plan with changes. An entry may know that the job failed for it.
            problems, silent = [*problems, silent._replace(kind="unmarked")], None
        succeeded = succeeded and not silent
        if not succeeded:
            problems = self._with_failure(problems, crash)
        problems = [problem for problem in problems if not self._prompts.is_answered(problem) or problem.location]
        if silent and silent.fields.get("exit_status") == "1":
            # `make` passes a failure on as status 2, which is no plan with changes.
            problems = [problem for problem in problems if silent_failures.status_in(problem.summary) != "2"]
        if self._prompts.cancelled:
            problems = [problem for problem in problems if not prompts.is_aftermath(problem)]
        problems = sorted(map(self._logged.addressed, problems), key=lambda problem: problem.log_line or 0)
        problems = list(map(self._provisioners.with_output, problems))
        problems = self.plan.added_to(problems)
        silent = silent and self._signs.best_account(silent, self._loose)
        return FinishedRun(self._run(crash, succeeded), problems, printed_errors, self.spoke, silent)

    def _silent_failure(self, seemed_to_succeed: bool) -> Problem | None:
        """The surest sign that the run failed, in case no error of it is found."""
        command = self.phases.command(self.details.command)
        if stated := self._signs.stated():
            return stated
        if self.phases.phase == "done" and not (self.details.under_terragrunt and command == "init"):
            return None
        if status := self._signs.exit_status():
            ours = (self.is_terraform and command != "version") or (
                self.after_init and not silent_failures.reason_in(self._loose)
            )
            if phrases.names_terraform(status.summary) or (ours and not self.other_tool):
                has_changes = status.fields["exit_status"] == "2" and self.details.under_terragrunt
                return None if has_changes and not seemed_to_succeed else status
        if seemed_to_succeed or command not in ("init", "plan", "apply", "destroy"):
            return None
        return self._signs.unfinished(command, at_prompt=self._prompts.waiting)

    def _printed(self) -> list[Problem]:
        """The diagnostics that are surely this run's."""
        kept = []
        # Terragrunt's own `init` is only the start of the command.
        done = self.phases.phase == "done" and not (self.details.under_terragrunt and self.phases.shown == "init")
        for problem, certainty, _ in self._headed.kept.values():
            if certainty == "certain":
                kept.append(problem)
            elif problem.severity == "warning":
                kept += [problem] if not self._is_doubtful(problem) else []
            elif self._is_doubtful(problem) or done:
                self._loose.append(problem)
            else:
                kept.append(problem)
        return kept

    def _is_doubtful(self, problem: Problem) -> bool:
        """Whether a bare `Error:` or `Warning:` is more likely another tool's."""
        if self.other_tool:
            return True
        if self.is_terraform or phrases.names_terraform(problem.summary + problem.detail):
            return False
        return (self._other_signs and not self._named) or (
            self.after_success and not TERRAFORM["old_headline"].match(problem.summary)
        )

    def _with_failure(self, problems: list[Problem], crash: Crash | None) -> list[Problem]:
        """Add the best account there is of why the run did not succeed."""
        notice = next((problem for problem in problems if TERRAFORM["crash_notice"].match(problem.summary)), None)
        others = [problem for problem in problems if not TERRAFORM["crash_notice"].match(problem.summary)]
        errors = [problem for problem in others if problem.severity == "error"]
        if crash and not any(TERRAFORM["plugin_gone"].search(f"{error.summary} {error.detail}") for error in errors):
            detail = f"{notice.summary}\n\n{notice.detail}".strip() if notice else ""
            return [*others, Problem(crash.message, detail, kind="panic", log_line=crash.log_line)]
        if errors or notice:
            return others if errors else problems
        ours = self._named or self.is_terraform or any(problem.location for problem in self._fallback.problems)
        if self.other_tool or (self._other_signs and not ours):
            return problems
        if errors := self._own.problems or self._fallback.problems or self._logged.problems():
            return problems + errors
        stalls = self._stalls.finish(self._last_number, interrupted=self._interrupted, in_terraform=ours)
        return problems + stalls + [problem._replace(kind="unmarked") for problem in self._loose]

    def _run(self, crash: Crash | None, succeeded: bool) -> Run:
        return self.details.run(self.phases.command(self.details.command))._replace(
            unit=self.unit,
            replies=self._replies.finish(),
            retries=self._replies.retries,
            crash=crash,
            interrupted=self._interrupted,
            succeeded=succeeded,
            cancelled=self._prompts.cancelled,
            planned=self.phases.planned,
            unfinished=tuple(self._stalls.unfinished.values()),
            created=tuple(self._stalls.created),
            watched_lines=self._watched.finish() if self._watched else (),
        )
