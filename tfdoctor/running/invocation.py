"""What a command line says about its run."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tfdoctor.model import KEPT_VARIABLES, NO_SIGN, SUBCOMMANDS, Problem, Report, Run, Shell

_DIRECTORY_FLAGS = ("chdir", "working-dir", "terragrunt-working-dir")
_PROGRAM = r"(?i)(?:.*[/\\])?(terraform|tofu|terragrunt)[\d._-]*(?:\.exe)?"


def working_directory(arguments: Sequence[str], start: Path | None = None) -> Path:
    """The folder that the paths in a command's errors are relative to, if it was typed in `start` or else here."""
    start = start or Path.cwd()
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=True):
        flag, _, value = argument.partition("=")
        if flag.startswith("-") and flag.lstrip("-") in _DIRECTORY_FLAGS and (start / (value or following)).is_dir():
            return (start / (value or following)).resolve()
    return start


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


def _as_typed(run: Run, arguments: Sequence[str]) -> Run:
    for index, argument in enumerate(arguments):
        program = re.fullmatch(_PROGRAM, argument)
        command = next((word for word in arguments[index + 1 :] if word in SUBCOMMANDS), None)
        if not program or not command:
            continue
        environment = tuple(word for word in arguments[:index] if word.partition("=")[0] in KEPT_VARIABLES)
        run = run._replace(arguments=tuple(arguments[index + 1 :]), environment=environment)
        if program[1].lower() == "terragrunt":  # It runs other commands first, so the output knows best.
            return run._replace(tool=run.tool or "terragrunt", under_terragrunt=True, command=run.command or command)
        is_tofu = program[1].lower() == "tofu"
        return run._replace(tool=run.tool or ("opentofu" if is_tofu else "terraform"), command=command)
    return run


def _wants_detailed_status(arguments: Sequence[str]) -> bool:
    added = (value for name, value in os.environ.items() if name.startswith("TF_CLI_ARGS"))
    return any("-detailed-exitcode" in word for word in (*arguments, *added))
