"""Builds the commands of one fix."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.address import Address
from tfdoctor.commands import merging, powershell, words
from tfdoctor.commands.command_line import CommandLine, parse
from tfdoctor.commands.quoting import quote
from tfdoctor.commands.typed import Typed
from tfdoctor.commands.words import SUBCOMMAND, TOOL, Simple, Word
from tfdoctor.knowledge.conditions import Lookup
from tfdoctor.model import SUBCOMMANDS

_ONLY_FOR_RESOURCES = ("import", "taint", "untaint")
_NOT_THROUGH_TERRAGRUNT = ("fmt", "login", "logout")
"""They need no unit, and Terragrunt would format only its cached copy."""
_AFTER_SAVED_PLAN = "Make a new plan in the same way, since the saved one may be stale."


class Suggestion(NamedTuple):
    commands: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    """Sentences for the fix's description, such as which option to add when the command line is not known."""
    placeholders: tuple[str, ...] = ()
    """Words that were put in for a value that is withheld or not known."""


class _ImpossibleError(Exception):
    """The advice cannot be followed in this case."""


def suggest(templates: Sequence[str], lookup: Lookup, typed: Typed) -> Suggestion | None:
    """None when the fix makes no sense here, as an import of a data source does."""
    builder = _Builder(lookup, typed)
    try:
        commands = tuple(filter(None, map(builder.command, templates)))
    except _ImpossibleError:
        return None
    if typed.on_windows and typed.shell in (None, "powershell") and any(re.search(r'\["', each) for each in commands):
        builder.remarks.append('In Windows PowerShell 5.1, type each `"` of the address as `\\"`.')
    return Suggestion(commands, tuple(dict.fromkeys(builder.remarks)), tuple(builder.placeholders))


class _Builder:
    def __init__(self, lookup: Lookup, typed: Typed) -> None:
        self.lookup, self.typed = lookup, typed
        self.remarks: list[str] = []
        self.placeholders: list[str] = []
        self.in_powershell = typed.shell != "posix" and (typed.shell is not None or typed.on_windows)

    def command(self, template: str) -> str | None:
        read = words.read(template, self.lookup, self.typed.shell)
        if read is None:
            return None
        simples = []
        for simple in read:
            own = self._as_users(simple.words)
            if own is None:
                return None
            simples.append(Simple(own, simple.operator))
        if self.in_powershell:
            text = powershell.script(simples)
        else:
            text = "".join(" ".join(word.text for word in each.words) + each.operator for each in simples)
        if SUBCOMMAND in text:  # It is an argument of some other program.
            default = re.search(r"\{command\|([^{}]+)\}", template)
            if not (subcommand := self.lookup("command") or (default and default[1])):
                return None
            text = text.replace(SUBCOMMAND, subcommand)
        return text.replace(TOOL, self.typed.program)

    def _as_users(self, written: list[Word]) -> list[Word] | None:
        """One program's words; those of Terraform, OpenTofu or Terragrunt with what the user typed."""
        typed = self.typed
        named = written and written[0].value in (typed.program, "terragrunt")
        position = 0 if named else next((index for index, word in enumerate(written) if word.value == TOOL), None)
        if position is None:
            return written
        before, after = written[:position], written[position + 1 :]
        typed = typed._replace(program=written[0].value) if named else typed
        suggested = parse([word.value for word in after], terragrunt=typed.program == "terragrunt")
        spells_run = [word.value for word in after[:1]] == ["run"]
        if not _is_for_engine(suggested) or (spells_run and typed.line is None):
            return written
        if spells_run:  # The advice is about this very spelling, and about the units that it names.
            typed = typed._replace(old_terragrunt=False)
        elif typed.old_terragrunt and suggested.subcommand == "graph":  # It has a `graph` of its own.
            return None
        _refuse_data_sources(suggested)
        wrapped = len(before) > len(powershell.assignments(before)) or any("TF_LOG=" in word.text for word in before)
        bare_run = suggested.subcommand in ("plan", "apply") and not (suggested.options or suggested.operands)
        is_rerun = suggested.subcommand == SUBCOMMAND or merging.only_changes_pace(suggested) or (wrapped and bare_run)
        line = self._rerun(suggested, before) if is_rerun else self._follow_up(suggested)
        if line is None:
            return None
        if spells_run and suggested.all_units:
            line = line._replace(all_units=True)
        self._remark_on_withheld(line)
        if typed.shell is None and not typed.on_windows and (settings := powershell.assignments(before)):
            self.remarks.append(f"Set {_listed(settings)} in the environment first.")
            before = before[len(settings) :]
        # The entry's own words keep their spelling, which may hold a variable or a pattern for the shell.
        spelled = {word.value: word.text for word in after}
        result = []
        for value in (
            *typed.environment,
            *(word.value for word in before),
            *_arguments(line, typed, same_units=is_rerun or spells_run),
        ):
            text = {word.value: word.text for word in before}.get(value) or spelled.get(value)
            if not (text := text or quote(value, typed.shell)):
                return None
            result.append(Word(value, text))
        return result

    def _rerun(self, suggested: CommandLine, before: list[Word]) -> CommandLine | None:
        failed = self.typed.line
        if failed is None:
            self.remarks.append(self._what_to_add(suggested, before, "the command that failed"))
            return None
        # A run that is still waiting for the lock has not used its plan.
        if failed.applies_saved_plan and not (suggested.has("-lock-timeout", "-help") or suggested.directory):
            self.remarks += [_AFTER_SAVED_PLAN, self._what_to_add(suggested, before, "the command that applies it")]
            return None
        return merging.rerun(suggested, failed)

    def _follow_up(self, suggested: CommandLine) -> CommandLine | None:
        failed = self.typed.line
        if failed is None and self.lookup("command") == "destroy" and suggested.subcommand in ("plan", "apply"):
            # The output alone can show that the run was destroying.
            failed = CommandLine("destroy")
            self.remarks.append("Add the options of the command that failed, such as `-target` and `-var-file`.")
        if failed is None:
            return suggested
        line = merging.follow_up(suggested, failed, engine=self.typed.engine)
        if line is None:
            raise _ImpossibleError
        needs_variables = line.subcommand in ("plan", "apply", "destroy", "import", "console")
        if failed.applies_saved_plan and needs_variables and not line.applies_saved_plan:
            self.remarks.append("Add the options that the saved plan was made with, such as `-var-file`.")
        return line

    def _what_to_add(self, suggested: CommandLine, before: list[Word], command: str) -> str:
        settings = powershell.assignments(before)
        steps = [f"set {_listed(settings)} in the environment of {command}"] if settings else []
        if wrapper := before[len(settings) :]:
            steps.append(f"put `{' '.join(word.text for word in wrapper)}` before {'it' if steps else command}")
        if suggested.directory:
            under_terragrunt = self.typed.program == "terragrunt"
            flag = (
                ("--terragrunt-" if self.typed.old_terragrunt else "--") + "working-dir"
                if under_terragrunt
                else "-chdir"
            )
            place = "" if under_terragrunt else ", before its subcommand"
            option = quote(f"{flag}={suggested.directory}", self.typed.shell)
            steps.append(f"add `{option}` to {'it' if steps else command}{place}")
        if added := [*(word for option in suggested.options for word in option.words), *suggested.operands]:
            typed_out = " ".join(quote(word, self.typed.shell) or "VALUE" for word in added)
            steps.append(f"add `{typed_out}` to {'it' if steps else command}")
        sentence = ", and ".join(steps) or f"run {command} again"
        return f"{sentence[0].upper()}{sentence[1:]}."

    def _remark_on_withheld(self, line: CommandLine) -> None:
        shown = [option for option in self.typed.withheld if option in line.options + line.terragrunt_options]
        names = [f"`{option.name if option.value == 'VALUE' else ' '.join(option.words)}`" for option in shown]
        self.placeholders += [option.value for option in shown if option.value]
        self.placeholders += [each for each in ("DIR", "VALUE") if each in (line.directory, *line.operands)]
        if names:
            self.remarks.append(f"Fill in your own value, which is not shown, for {', '.join(names)}.")


def _arguments(line: CommandLine, typed: Typed, *, same_units: bool) -> list[str]:
    """The program's name and all that follows it."""
    if typed.program == "terragrunt" and line.subcommand not in _NOT_THROUGH_TERRAGRUNT:
        from tfdoctor.commands import terragrunt

        # A log that names units by relative paths is that of a run in several.
        unit_only_in_log = typed.line is None and typed.unit and not re.match(r"[/\\]|[A-Za-z]:", typed.unit)
        for_every_unit = same_units or (line.subcommand == "init" and not typed.unit and not line.has("-migrate-state"))
        if (line.all_units and not for_every_unit) or (unit_only_in_log and not line.directory):
            line = terragrunt.for_unit(line, typed.unit)
        return ["terragrunt", *terragrunt.arguments(line, old=typed.old_terragrunt)]
    directory = [f"-chdir={line.directory}"] if line.directory else []
    options = [word for option in line.options for word in option.words]
    return [typed.engine, *directory, *line.subcommand.split(), *options, *line.operands]


def _is_for_engine(line: CommandLine) -> bool:
    """False for `terragrunt hcl fmt` or `terraform -help`, which take nothing from the failed command."""
    return line.subcommand.partition(" ")[0] in (SUBCOMMAND, *SUBCOMMANDS)


def _refuse_data_sources(line: CommandLine) -> None:
    addresses = [option.value or "" for option in line.options if option.name == "-replace"]
    addresses += line.operands[:1] if line.subcommand in _ONLY_FOR_RESOURCES else ()
    if any(Address.parse(each).is_data_source for each in addresses):
        raise _ImpossibleError


def _listed(settings: list[Word]) -> str:
    return " and ".join(f"`{word.text}`" for word in settings)
