"""What a command line says about its run."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tfdoctor.commands.command_line import parse
from tfdoctor.logs.runs.command_lines import ProgramCall
from tfdoctor.model import KEPT_VARIABLES, NO_SIGN, Problem, Report, Run, Shell

_PROGRAM = r"(?i)(?:.*[/\\])?(terraform|tofu|terragrunt)[\d._-]*(?:\.exe)?"


def working_directory(arguments: Sequence[str], start: Path | None = None) -> Path:
    """The folder that the paths in a command's errors are relative to, if it was typed in `start` or else here."""
    start = start or Path.cwd()
    # A wrapper of unknown name may pass on the options of either program.
    call = _call_in(arguments) or ProgramCall("terragrunt", tuple(arguments[1:]))
    directory = parse(call.arguments, terragrunt=call.program == "terragrunt").directory
    return (start / directory).resolve() if directory and (start / directory).is_dir() else start


def informed(
    runs: Sequence[Run], problems: Sequence[Problem], arguments: Sequence[str], status: int, shell: Shell | None = None
) -> tuple[tuple[Run, ...], tuple[Problem, ...]]:
    """What was read from the output, with the command line and the exit status as further evidence."""
    typed = tuple(_as_typed(run, arguments)._replace(shell=shell or run.shell) for run in runs or (Run(),))
    has_error = any(each.severity == "error" and each.kind not in ("unmarked", "silent") for each in problems)
    if status == 0 or has_error or any(run.cancelled for run in runs):
        return typed, tuple(problems)
    # A shell reports death by a signal as 128 more than its number.
    ending = Problem(f"exit status {status if status > 0 else 128 - status}", kind="unmarked", run=len(typed) - 1)
    return typed, (*problems, ending)


def with_outcome(report: Report, arguments: Sequence[str], status: int | None) -> Report:
    """Adds what the output did not show: the tool, its command, and whether it succeeded. There is at least one run.

    The status, where it is known, outranks the text: a script may have retried, and a plan may quote an error.
    """
    runs = tuple(_as_typed(run, arguments) for run in report.runs or (Run(),))
    notices = tuple(notice for notice in report.notices if not notice.endswith(NO_SIGN))
    report = report._replace(notices=notices, no_sign_of_terraform=False)
    # Status 2 is also that of a Go panic.
    if status == 0 or (status == 2 and _wants_detailed_status(arguments) and not any(run.crash for run in runs)):
        warnings = tuple(each for each in report.findings if each.severity == "warning" and each.follows is None)
        return report._replace(runs=tuple(run._replace(succeeded=True) for run in runs), findings=warnings)
    return report._replace(runs=runs)


def _call_in(arguments: Sequence[str]) -> ProgramCall | None:
    """It may stand after a launcher, as in `env A=b terraform plan`."""
    for index, argument in enumerate(arguments):
        if program := re.fullmatch(_PROGRAM, argument):
            environment = tuple(word for word in arguments[:index] if word.partition("=")[0] in KEPT_VARIABLES)
            call = ProgramCall(program[1].lower(), tuple(arguments[index + 1 :]), environment)
            if call.command:
                return call
    return None


def _as_typed(run: Run, arguments: Sequence[str]) -> Run:
    call = _call_in(arguments)
    if call is None:
        return run
    run = run._replace(arguments=call.arguments, environment=call.environment)
    if call.program == "terragrunt":  # It runs other commands first, so the output knows best.
        is_destroy = call.command == "destroy" and run.command == "apply"
        command = call.command if is_destroy else run.command or call.command
        return run._replace(tool=run.tool or "terragrunt", under_terragrunt=True, command=command)
    return run._replace(tool=run.tool or ("opentofu" if call.program == "tofu" else "terraform"), command=call.command)


def _wants_detailed_status(arguments: Sequence[str]) -> bool:
    added = (value for name, value in os.environ.items() if name.startswith("TF_CLI_ARGS"))
    return any("-detailed-exitcode" in word for word in (*arguments, *added))
