"""Spells a command line for Terragrunt."""

import posixpath
import re

from tfdoctor.commands.command_line import CommandLine, Option

_SHORTCUTS = "apply destroy force-unlock import init output plan refresh show state test validate"
"""The subcommands that Terragrunt 1.0 forwards without `run --`."""
_CHOOSING_UNITS = r"queue-|filter|units-that|modules-that|(?:in|ex)clude|ignore-|strict-include|parallelism|graph"


def for_unit(line: CommandLine, unit: str | None) -> CommandLine:
    """`line` for the one unit that failed. An address or a lock means nothing in the others."""
    unit = (unit or "UNIT").replace("\\", "/")
    base = (line.directory or "").replace("\\", "/")
    # A unit is named from Terragrunt's working folder, unless its path is absolute.
    directory = unit if re.match(r"[A-Za-z]:", unit) else posixpath.normpath(posixpath.join(base, unit))
    return line._replace(
        all_units=False,
        directory=None if directory == "." else directory,
        terragrunt_options=tuple(each for each in line.terragrunt_options if not re.match(_CHOOSING_UNITS, each.name)),
    )


def arguments(line: CommandLine, *, old: bool) -> list[str]:
    """The words after `terragrunt`. An `old` one has no `run`, and starts each of its options with `--terragrunt-`."""
    options = [
        *line.terragrunt_options,
        *([Option("working-dir", line.directory, apart=True)] if line.directory else []),
    ]
    prefix = "--terragrunt-" if old else "--"
    own = [word for option in options for word in option._replace(name=prefix + option.name).words]
    subcommand = line.subcommand.split()
    rest = [*(word for option in line.options for word in option.words), *line.operands]
    if old:
        return [*(["run-all"] if line.all_units else []), *subcommand, *rest, *own]
    is_shortcut = bool(subcommand) and subcommand[0] in _SHORTCUTS.split() and "--" not in rest
    if is_shortcut and not line.all_units and not (own and rest):
        return [*subcommand, *own, *rest]
    return ["run", *(["--all"] if line.all_units else []), *own, "--", *subcommand, *rest]
