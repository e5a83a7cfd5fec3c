"""Adds to a suggested command line what applies to it from the one that failed."""

from tfdoctor.commands.command_line import CommandLine, Option

_PLANNING = ("plan", "apply", "destroy", "refresh")
_EVALUATING = (*_PLANNING, "import", "console", "test", "query")
_EDITING_STATE = ("taint", "untaint", "state mv", "state rm", "state replace-provider")
_CARRIED_TO = {
    "-var": _EVALUATING,
    "-var-file": _EVALUATING,
    "-target": _PLANNING,
    "-target-file": _PLANNING,
    "-exclude": _PLANNING,
    "-exclude-file": _PLANNING,
    "-state": (*_PLANNING, *_EDITING_STATE, "import", "console", "output", "state list", "state show"),
    "-backend": ("init",),
    "-backend-config": ("init",),
    "-plugin-dir": ("init",),
}
"""Options that say what to work on, with the subcommands that need them too."""
_TAKEN_BY = {
    **_CARRIED_TO,
    "-parallelism": (*_PLANNING, "import", "test"),
    "-lock-timeout": (*_PLANNING, *_EDITING_STATE, "init", "import", "state push", "workspace new", "workspace delete"),
}
_REPEATABLE = ("-var", "-var-file", "-backend-config", "-replace")
_SELECTING = ("-target", "-target-file", "-exclude", "-exclude-file")
_ABOUT_THE_BACKEND = ("-reconfigure", "-migrate-state", "-backend-config")
_PACING = ("-parallelism", "-lock-timeout")


def only_changes_pace(suggested: CommandLine) -> bool:
    """Whether this is the like of `apply -parallelism=1`, which means the failed command again, whatever that was."""
    paced = bool(suggested.options) and all(option.name in _PACING for option in suggested.options)
    return paced and suggested.subcommand in ("plan", "apply") and not suggested.operands


def rerun(suggested: CommandLine, failed: CommandLine) -> CommandLine | None:
    """The failed command with the suggested options. None if its subcommand does not take them."""
    if any(failed.subcommand not in _TAKEN_BY.get(each.name, (failed.subcommand,)) for each in suggested.options):
        return None
    if suggested.has("-help"):
        return suggested._replace(subcommand=failed.subcommand)
    # Where -chdir is the remedy, the folder was given as an operand, if at all.
    takes_operands = failed.subcommand not in (*_PLANNING, "init", "validate") or not suggested.directory
    return failed._replace(
        options=_joined(failed.options, suggested.options),
        operands=suggested.operands or (failed.operands if takes_operands else ()),
        directory=suggested.directory or failed.directory,
        terragrunt_options=_joined(failed.terragrunt_options, suggested.terragrunt_options),
    )


def follow_up(suggested: CommandLine, failed: CommandLine, *, engine: str) -> CommandLine | None:
    """Another subcommand, for the same folder, state and variables. None if it would undo a destroy."""
    subcommand = suggested.subcommand
    if subcommand in ("login", "logout"):
        return suggested
    carried = [option for option in failed.options if subcommand in _CARRIED_TO.get(option.name, ())]
    if engine == "tofu" and subcommand == "init":  # Its backend and module sources can use variables.
        carried += [option for option in failed.options if option.name in ("-var", "-var-file")]
    if suggested.applies_saved_plan:
        carried = [option for option in carried if option.name == "-state"]
    if suggested.has(*_SELECTING):
        carried = [option for option in carried if option.name not in _SELECTING]
    if suggested.has(*_ABOUT_THE_BACKEND):
        carried = [option for option in carried if option.name != "-backend"]
    plans_everything = subcommand in ("plan", "apply") and not (
        suggested.applies_saved_plan or suggested.has("-refresh-only", "-target", "-generate-config-out")
    )
    if plans_everything and failed.destroys:
        if suggested.has("-replace"):
            return None
        if subcommand == "apply":
            subcommand = "destroy"
        else:
            carried.insert(0, Option("-destroy"))
    elif plans_everything:
        carried += [option for option in failed.options if option.name in ("-refresh-only", "-replace")]
        carried = [option for option in carried if option.name != "-refresh-only" or not suggested.has("-replace")]
    return suggested._replace(
        subcommand=subcommand,
        options=_joined(tuple(carried), suggested.options),
        directory=suggested.directory or failed.directory,
        terragrunt_options=_joined(
            tuple(option for option in failed.terragrunt_options if option.name != "non-interactive"),
            suggested.terragrunt_options,
        ),
        all_units=failed.all_units and not suggested.directory,
    )


def _joined(own: tuple[Option, ...], added: tuple[Option, ...]) -> tuple[Option, ...]:
    """An added option takes the place of the user's of that name, unless the option can be given many times."""
    replaced = {option.name for option in added if option.name not in _REPEATABLE}
    kept = [option for option in own if option.name not in replaced and option[:2] not in [each[:2] for each in added]]
    return (*kept, *added)
