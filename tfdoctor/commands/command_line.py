"""The parts of a Terraform, OpenTofu or Terragrunt command line."""

from collections.abc import Sequence
from typing import NamedTuple

_WITH_SUBCOMMANDS = {
    "state": ("identities", "list", "mv", "pull", "push", "replace-provider", "rm", "show"),
    "workspace": ("delete", "list", "new", "select", "show"),
    "providers": ("lock", "mirror", "schema"),
}
_TAKE_A_VALUE = (
    "-backend-config -backup -chdir -config -exclude -exclude-file -filter -from-module -generate-config-out"
    " -lock-timeout -lockfile -out -parallelism -platform -plugin-dir -replace -state -state-out -target -target-file"
    " -test-directory -var -var-file"
)
_TERRAGRUNT_TAKE_A_VALUE = (
    "auth-provider-cmd config download-dir exclude-dir excludes-file experiment feature filter filters-file graph-root"
    " iam-assume-role iam-assume-role-duration iam-assume-role-session-name iam-assume-role-web-identity-token iam-role"
    " iam-web-identity-token include-dir json-out-dir log-custom-format log-format log-level modules-that-include"
    " no-tip out-dir parallelism provider-cache-dir provider-cache-hostname provider-cache-port"
    " provider-cache-registry-names provider-cache-token queue-exclude-dir queue-excludes-file queue-include-dir"
    " queue-include-units-reading report-file report-format source source-map strict-control tf-path tfpath"
    " units-that-include working-dir"
)
_ENGINE_SWITCHES = (
    "-auto-approve -backend -compact-warnings -destroy -detailed-exitcode -force -force-copy -help -input -json -lock"
    " -migrate-state -reconfigure -refresh -refresh-only -upgrade"
)


class Option(NamedTuple):
    name: str
    """With one dash for the engine's, such as `-var-file`, and none for Terragrunt's, such as `working-dir`."""
    value: str | None = None
    apart: bool = False
    """Whether the value was a word of its own."""

    @property
    def words(self) -> list[str]:
        if self.value is None:
            return [self.name]
        return [self.name, self.value] if self.apart else [f"{self.name}={self.value}"]


class CommandLine(NamedTuple):
    """`-chdir=app state rm a.b` has the directory `app`, the subcommand `state rm` and the operand `a.b`."""

    subcommand: str = ""
    options: tuple[Option, ...] = ()
    operands: tuple[str, ...] = ()
    directory: str | None = None
    """From `-chdir`, or Terragrunt's `--working-dir`."""
    terragrunt_options: tuple[Option, ...] = ()
    all_units: bool = False

    def has(self, *names: str) -> bool:
        return any(option.name in names and option.value != "false" for option in self.options)

    @property
    def destroys(self) -> bool:
        return self.subcommand == "destroy" or self.has("-destroy")

    @property
    def applies_saved_plan(self) -> bool:
        return self.subcommand == "apply" and bool(self.operands)


def parse(arguments: Sequence[str], *, terragrunt: bool) -> CommandLine:
    """`arguments` are the words after the program's name."""
    options: list[Option] = []
    plain: list[str] = []
    rest = list(arguments)
    for_terragrunt = terragrunt
    while rest:
        word = rest.pop(0)
        if word == "--" and for_terragrunt and plain[:1] == ["run"]:
            for_terragrunt = False
        elif word == "--":
            plain += [word, *rest]
            break
        elif word.startswith("-") and word.strip("-"):
            options.append(_option(word, rest, terragrunt=for_terragrunt))
        else:
            plain.append(word)
    all_units = terragrunt and any(option.name in ("all", "-a") for option in options)
    if terragrunt and plain[:2] == ["stack", "run"]:
        plain, all_units = plain[2:], True
    elif terragrunt and plain[:1] == ["run"]:
        plain = plain[1:]
    elif terragrunt and plain and plain[0].endswith("-all"):  # `run-all plan`, and before that `plan-all`.
        plain, all_units = plain[1:] if plain[0] == "run-all" else [plain[0].removesuffix("-all"), *plain[1:]], True
    length = 2 if plain[1:] and plain[1] in _WITH_SUBCOMMANDS.get(plain[0], ()) else 1
    directories = [option.value for option in options if option.name in ("-chdir", "working-dir")]
    others = [option for option in options if option.name not in ("-chdir", "working-dir", "all", "-a")]
    return CommandLine(
        subcommand=" ".join(plain[:length]),
        options=tuple(option for option in others if option.name.startswith("-")),
        operands=tuple(plain[length:]),
        directory=directories[-1] if directories else None,
        terragrunt_options=tuple(option for option in others if not option.name.startswith("-")),
        all_units=all_units,
    )


def _option(word: str, rest: list[str], *, terragrunt: bool) -> Option:
    """Takes the option's value off `rest` if it stands there."""
    written, equals, value = word.partition("=")
    bare = written.lstrip("-")
    # The engine takes two dashes as well, but a name that both know is then Terragrunt's.
    is_engines = f"-{bare}" in f"{_TAKE_A_VALUE} {_ENGINE_SWITCHES}".split()
    is_engines = is_engines and bare not in _TERRAGRUNT_TAKE_A_VALUE.split()
    if terragrunt and (bare.startswith("terragrunt-") or (written.startswith("--") and not is_engines)):
        name = bare.removeprefix("terragrunt-")
        takes_value = name in _TERRAGRUNT_TAKE_A_VALUE.split()
    else:
        name = f"-{bare}"
        takes_value = name in _TAKE_A_VALUE.split()
    if not equals and takes_value and rest:
        return Option(name, rest.pop(0), apart=True)
    return Option(name, value if equals else None)
