"""The command lines that a log shows: typed at a prompt, echoed by a CI step, or quoted by a wrapper."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tfdoctor.logs.cleanup.escapes import unescape
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.phrases import FAILURE_WORD
from tfdoctor.logs.wordings import RUNNERS
from tfdoctor.model import KEPT_VARIABLES, SUBCOMMANDS, Run, Shell

_FIRST_WORDS = {*SUBCOMMANDS, "run", "run-all", "hcl", "stack", "-v", "-version", "--version"}
_FIRST_WORDS |= {f"{command}-all" for command in SUBCOMMANDS}
_FIRST_WORD = rf"(?:{'|'.join(SUBCOMMANDS)}|run|run-all|hcl|stack|\w+-all|--?version|-v)"
_PROGRAM = r"(?:\S{0,200}[/\\]|gitlab-)?(?P<program>terraform|tofu|terragrunt|tf|tg)(?:-bin|[\d._-]*)(?:\.exe)?"
_OPTION = r"""(?:--(?:terragrunt-)?(?:working-dir|log-level|config) +\S+|-(?:[^\s"']|"[^"]*"|'[^']*')+)"""
_COMMAND = Pattern(
    rf"(?P<launchers>(?:{RUNNERS['launcher'].source} +){{0,8}})[\"']?{_PROGRAM}[\"']?"
    rf" +(?P<arguments>(?:{_OPTION} +){{0,8}}{_FIRST_WORD}(?:[ ;].*)?)$"
)
_LINE = Pattern(
    rf"(?P<prompt> *{RUNNERS['command_prefix'].source})?"
    rf"(?P<script>(?:(?(prompt)[a-z]|cd ).{{1,200}}?(?: &&|;) +)??{_COMMAND.source})",
    "terraform", "tofu", "terragrunt", "tf ", "tg ",
)  # fmt: skip
_QUOTED_PART = r"""'[^']*'|"(?:[^"\\`]|[\\`].?)*+(?:"|$)"""
"""A double quote that is never closed takes the rest of the line, so that it is not searched again from each quote."""
_SIMPLE_COMMAND = Pattern(rf"(?:{_QUOTED_PART}|\$\([^()]*\)|\\.|[<>]&|(?<!\S)& (?=\S)|[^;|&])+")
_WORD = Pattern(rf"""(?:{_QUOTED_PART}|\$\([^()]*\)|\\[ "']|\S)+""")
_REDIRECTION = Pattern(r"\d?[<>]|\*>|#")
_QUOTING = Pattern(rf"""{_QUOTED_PART}|\\[ "'$\[\]()&;|<>*]|`["$]""")
"""Any other backslash is taken for that of a Windows path."""
_ALL_ESCAPED = Pattern(r"(?:\\.)+$")
"""Atlantis escapes every character of the arguments in a comment."""
_POSIX_PROMPT = Pattern(r"(?:^|[ :~\]\w])\$ *$|@.*[#%] *$")
_POWERSHELL_PROMPT = Pattern(r"\bPS(?: .*)?> *$")


class ProgramCall(NamedTuple):
    """One call of Terraform, OpenTofu or Terragrunt."""

    program: str
    arguments: tuple[str, ...]
    """As the program got them, so without the shell's quotes."""
    environment: tuple[str, ...] = ()
    shell: Shell | None = None
    whole: bool = True
    """False if the log shows only the start of it."""

    @property
    def command(self) -> str | None:
        """The subcommand, such as `plan` for `run-all plan` and `destroy` for `apply -destroy`."""
        words = (
            word.removesuffix("-all").lstrip("-") if word.endswith(("-all", "-version")) else word
            for word in (["version"] if self.arguments == ("-v",) else self.arguments)
        )
        command = next((word for word in words if word in SUBCOMMANDS), None)
        destroys = not {"-destroy", "--destroy", "-destroy=true"}.isdisjoint(self.arguments)
        return "destroy" if command == "apply" and destroys else command

    def applied_to(self, run: Run) -> Run:
        """Half a command line is left out: a rerun that lost its `-target` would do more than was asked."""
        arguments = self.arguments if self.whole else ()
        return run._replace(arguments=arguments, environment=self.environment, shell=self.shell)


def calls_in(text: str, *, advised: bool = False, by_program: bool = False) -> list[ProgramCall]:
    """The calls in a line such as `$ terraform init && terraform plan -var 'a=b c'`.

    `advised` is true after a line such as `Run this command:`, where only a prompt shows a real call. `by_program` is
    true if a program echoed the line, which leaves the quotes inside an argument as they are.
    """
    plausible = len(text) < 8000 and not _FIRST_WORDS.isdisjoint(text.split())
    found = _LINE.match(text) if plausible else None
    if not found:
        return []
    prompt = found["prompt"] or ""
    if not prompt and (advised or _is_prose(text, found["arguments"])):
        return []
    by_program = by_program or RUNNERS["unquoted_echo"].starts(prompt.lstrip())
    shell = None if by_program else _shell_of(prompt)
    # In PowerShell a backslash escapes nothing. Before a space it ends a folder's name, as tab completion leaves it.
    script = re.sub(r"\\(?= )", "", found["script"]) if shell == "powershell" else found["script"]
    calls = list(_calls(script, shell, by_program))
    if calls and RUNNERS["command_cut"].search(text):
        calls[-1] = calls[-1]._replace(whole=False)
    return calls


def continued(text: str, following: str) -> str | None:
    """Both lines as one, if the first ends in the shell's continuation mark and the second holds more arguments."""
    if text.endswith((" \\", " `", " ^")) and following.startswith((" ", "\t", "-", "'", '"', "|", "&", "2>")):
        return text[:-1] + following.strip()
    return None


def reported(text: str) -> ProgramCall | None:
    """The call that a wrapper's message names, as in `running "/bin/terraform plan" in "/repo"`."""
    found = RUNNERS["reported_command"].search(text)
    if not found:
        return None
    if found["program"]:
        return echoed(f"{found['program']} {found['arguments']}")
    return next(_calls(found["plain"] or unescape(found["escaped"]), None, by_program=False), None)


def echoed(text: str) -> ProgramCall:
    """A call that a program printed by joining its words with spaces."""
    program, *arguments = text.split()
    return ProgramCall(program, tuple(arguments))


def call_that_printed(command: str | None, script: Sequence[ProgramCall], finished: str | None) -> ProgramCall | None:
    """Which call of a script printed output that points to `command`, if only one can have.

    A CI step echoes its whole script before it runs any of it. `finished` is the command that last succeeded.
    """
    left = list(takewhile(lambda call: finished is None or call.command != finished, reversed(script)))
    fitting = {call for call in left if command in (None, call.command)}
    if not fitting and command in ("plan", "apply"):
        fitting = {call for call in left if call.command in ("apply", "destroy")}
    return fitting.pop() if len({call.arguments for call in fitting}) == 1 else None


def _is_prose(text: str, arguments: str) -> bool:
    first_call = re.split(" &&|;", arguments)[0]
    words = sum(word.isalpha() for word in first_call.split())
    return words > 3 or text.endswith((":", '".')) or bool(FAILURE_WORD.search(text))


def _shell_of(prompt: str) -> Shell | None:
    if _POWERSHELL_PROMPT.search(prompt):
        return "powershell"
    return "posix" if _POSIX_PROMPT.search(prompt) else None


def _calls(script: str, shell: Shell | None, by_program: bool) -> Iterator[ProgramCall]:
    for part in _SIMPLE_COMMAND.compiled.findall(script):
        if found := _COMMAND.match(part.strip()):
            program = {"tf": "terraform", "tg": "terragrunt"}.get(found["program"], found["program"])
            settings = _words(found["launchers"], by_program)
            environment = tuple(word for word in settings if word.partition("=")[0] in KEPT_VARIABLES)
            yield ProgramCall(program, tuple(_words(found["arguments"], by_program)), environment, shell)


def _words(text: str, by_program: bool) -> Iterator[str]:
    """The words up to a redirection or a comment, without the shell's quotes."""
    for word in _WORD.compiled.findall(text):
        if _REDIRECTION.match(word):
            return
        if _ALL_ESCAPED.match(word):
            yield word[1::2]
        elif by_program and word[0] not in "'\"":
            yield word
        else:
            yield _QUOTING.compiled.sub(_unquoted, word)


def _unquoted(quoting: re.Match[str]) -> str:
    text = quoting[0]
    if text[0] == '"':
        return re.sub(r'[\\`](["$])', r"\1", text[1:].removesuffix('"'))
    return text[1:-1] if text[0] == "'" else text[1]
