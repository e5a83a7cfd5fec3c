"""What the user typed, as far as the log, `tfdoctor run` or the editor showed it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tfdoctor.commands.command_line import CommandLine, Option, parse
from tfdoctor.commands.quoting import quote
from tfdoctor.masking import mask_secrets
from tfdoctor.masking.names import secrecy
from tfdoctor.model import Run, Shell

_ASSIGNING = ("-var", "-backend-config")
_RANDOM_TEXT = r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[^\s/]{12,}|[0-9a-f]{32}"
_UNKNOWN_VALUE = r"[$`]|REDACTED|\*\*\*|\[MASKED\]"
"""A shell variable that the log shows unexpanded, or a value that was hidden before tfdoctor saw it."""
_UNSAFE_FROM_TERRAGRUNT = ("auth-provider-cmd",)
"""Its value is a command, and a log is not trusted to supply one."""


class Typed(NamedTuple):
    """All that a suggested command takes from the one that failed."""

    program: str = "terraform"
    engine: str = "terraform"
    """What Terragrunt runs; otherwise the same as `program`."""
    line: CommandLine | None = None
    """None when no command line was seen."""
    shell: Shell | None = None
    on_windows: bool = False
    environment: tuple[str, ...] = ()
    unit: str | None = None
    old_terragrunt: bool = False
    withheld: tuple[Option, ...] = ()
    """The options of `line` that lost their values."""

    @classmethod
    def from_run(cls, run: Run | None, program: str, is_sensitive: Callable[[str], bool]) -> "Typed":
        """`is_sensitive` says whether the configuration marks a root variable as such."""
        if run is None:
            return cls(program, "terraform" if program == "terragrunt" else program)
        line = parse(run.arguments, terragrunt=program == "terragrunt")
        on_windows = (run.platform or "").startswith("windows")
        # A PowerShell prompt would have set `run.shell`.
        shell = run.shell or ("posix" if not on_windows and (run.arguments or run.platform) else None)
        options = tuple(_shown(option, is_sensitive) for option in line.options)
        own = tuple(_shown(option, is_sensitive) for option in line.terragrunt_options)
        originals = line.options + line.terragrunt_options
        withheld = [shown for shown, original in zip(options + own, originals, strict=True) if shown != original]
        directory = line.directory and (line.directory.rstrip("\\") or None)
        if directory and not _can_repeat(directory):
            directory = "DIR"
        operands = tuple(each if _can_repeat(each) else "VALUE" for each in line.operands)
        line = line._replace(options=options, terragrunt_options=own, directory=directory, operands=operands)
        spelled_as_before = any(re.match(r"--?terragrunt-|[a-z]+-all$", word) for word in run.arguments)
        return cls(
            program=program,
            engine="tofu" if program == "tofu" or run.tool == "opentofu" else "terraform",
            line=line if line.subcommand else None,
            shell=shell,
            on_windows=on_windows,
            environment=tuple(word for word in run.environment if _can_repeat(word)),
            unit=run.unit if run.unit and _can_repeat(run.unit) else None,
            old_terragrunt=run.old_terragrunt or spelled_as_before,
            withheld=tuple(withheld),
        )


def _shown(option: Option, is_sensitive: Callable[[str], bool]) -> Option:
    """`option`, without its value if that is a secret or cannot be repeated.

    `-var password=x` becomes `-var password`, which Terraform refuses. A stand-in value would be applied if it were
    pasted as it is, and with the option left out the variable's default would.
    """
    if option.value is None:
        return option
    name, equals, value = option.value.partition("=")
    if option.name in _ASSIGNING and equals and re.fullmatch(r"[\w.-]+", name):
        secret = secrecy(name) or re.fullmatch(_RANDOM_TEXT, value) or (option.name == "-var" and is_sensitive(name))
        return option._replace(value=name) if secret or not _can_repeat(option.value) else option
    if not _can_repeat(option.value) or option.name in _UNSAFE_FROM_TERRAGRUNT or option.name.endswith("token"):
        return option._replace(value="VALUE")
    return option


def _can_repeat(text: str) -> bool:
    return not re.search(_UNKNOWN_VALUE, text) and mask_secrets(text) == text and quote(text, None) is not None
