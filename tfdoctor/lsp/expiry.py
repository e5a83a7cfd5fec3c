"""Decides which later run ends the finding of an earlier one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tfdoctor.commands.command_line import CommandLine, parse
from tfdoctor.model import Finding, Run

_STAGES = {"fmt": 0, "get": 1, "init": 2, "validate": 3, "refresh": 4, "plan": 4, "apply": 5, "destroy": 5}
"""Each of these commands needs all that those before it need, so its success disproves their errors."""
_CHANGING = ("apply", "destroy")
_MENDS_FOLDER = (
    "force-unlock", "get", "init", "login", "providers lock", "state replace-provider", "workspace new",
    "workspace select",
)  # fmt: skip
_MENDS_RESOURCE = ("import", "state mv", "state rm", "untaint")
"""Advice whose success mends something. Other advice, such as `terraform providers`, only looks."""
_INIT_MODES = ("-migrate-state", "-reconfigure", "-upgrade")
_ADVISED = re.compile(r"\b(terraform|tofu|terragrunt) ([^;&|]+)")


class RunContext(NamedTuple):
    """The run that a finding came from."""

    typed_in: Path
    folder: Path
    """The Terragrunt unit that failed, or else `typed_in`."""
    command: str
    stage: str
    """The earliest command that would meet the fault: `plan`, for an `apply` that failed while it planned."""

    @classmethod
    def of(cls, typed_in: Path, run: Run, *, about_setup: bool = False) -> RunContext:
        """`about_setup` is for a fault of a provider or a backend, such as its credentials, which every plan meets."""
        folder = Path(os.path.normpath(typed_in / run.unit)) if run.unit else typed_in
        # A failed apply shows itself by its progress lines, so a log that names no command got no further than a plan.
        command = run.command or ("" if run.succeeded or run.arguments else "plan")
        return cls(
            typed_in, folder, command, "plan" if command in _CHANGING and (about_setup or not run.planned) else command
        )

    @property
    def is_aside(self) -> bool:
        """Whether the command is no step towards an apply, so that nobody need run it again: `state show`, say."""
        return self.command not in _STAGES and self.command not in ("import", "test")


def ends(typed_in: Path, run: Run, finding: Finding, origin: RunContext, *, failed: bool) -> bool:
    """Whether a later run disproves a finding or replaces it. A run that was cut short has not `failed`."""
    later = RunContext.of(typed_in, run)
    covers_units = run.succeeded and run.under_terragrunt and not run.unit
    in_folder = later.folder in (origin.typed_in, origin.folder)
    if not in_folder and not (covers_units and origin.folder.is_relative_to(later.folder)):
        return False
    if run.succeeded:
        return later.command == origin.command or _disproves(later.command, origin) or _is_remedy(run, finding)
    # An apply that came as far as its prompt has made a good plan, whatever happened then.
    if run.planned and later.command in _CHANGING and _disproves("plan", origin):
        return True
    return failed and (later.command == origin.command or later.stage == origin.stage)


def _disproves(succeeded: str, origin: RunContext) -> bool:
    if succeeded == origin.stage or origin.command == "test":
        return succeeded == origin.stage
    # Commands that are no stage load the configuration and the state, as a plan does.
    return _STAGES.get(succeeded, -1) > _STAGES.get(origin.stage, _STAGES["validate"])


def _is_remedy(run: Run, finding: Finding) -> bool:
    """Whether the run is what the finding advised. A report from another process has a command but no arguments."""
    typed = parse(run.arguments or [run.command or ""], terragrunt=run.under_terragrunt)
    mends_it = typed.subcommand in _MENDS_RESOURCE and finding.address in typed.operands
    if not mends_it and typed.subcommand not in _MENDS_FOLDER:
        return False
    return any(
        advised.subcommand == typed.subcommand
        and (not run.arguments or all(typed.has(mode) for mode in _INIT_MODES if advised.has(mode)))
        for advised in _advised_commands(finding)
    )


def _advised_commands(finding: Finding) -> Iterator[CommandLine]:
    """Not those of a fix with edits: they mend nothing until the edits are made, which ends the finding anyway."""
    fixes = (fix for cause in finding.causes for fix in cause.fixes if not (fix.edits or fix.edits_withheld))
    for program, arguments in _ADVISED.findall(";".join(command for fix in fixes for command in fix.commands)):
        yield parse(arguments.split(), terragrunt=program == "terragrunt")
