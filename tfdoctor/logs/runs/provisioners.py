"""What provisioners print while they run, which their errors do not always repeat."""

from collections import deque

from tfdoctor.logs import addresses
from tfdoctor.logs.addresses import ADDRESS
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import TERRAFORM
from tfdoctor.model import Problem

_PRINTED = Pattern(rf"\s*({ADDRESS}) \((local|remote)-exec\):\s?(.*)", "-exec):")
_QUOTED = Pattern(r"Output:\s*\S", "Output:")
_LINES, _LINE_CHARACTERS, _RESOURCES = 10, 500, 500


class Provisioners:
    """The last lines of each resource's latest command."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, str], deque[str]] = {}
        self.connecting: dict[str, tuple[int, list[str]]] = {}
        """By address, the log line and the echo of the latest attempt to connect, unless one has succeeded."""

    def feed(self, number: int, text: str) -> None:
        found = _PRINTED.match(text)
        if not found:
            return
        key, said = (found[1], found[2]), found[3].strip()
        self._follow_connection(found[1], number, said[:_LINE_CHARACTERS])
        lines = self._lines.pop(key, None) or deque(maxlen=_LINES)
        self._lines[key] = lines
        if len(self._lines) > _RESOURCES:
            del self._lines[next(iter(self._lines))]
        if TERRAFORM["provisioner_start"].starts(said):
            lines.clear()
        elif said:
            lines.append(said[:_LINE_CHARACTERS])

    def _follow_connection(self, address: str, number: int, said: str) -> None:
        attempt = self.connecting.pop(address, None)
        if said.startswith("Connecting to remote host") and len(self.connecting) < _RESOURCES:
            self.connecting[address] = (number, [said])
        elif attempt and (not said or TERRAFORM["connection_setting"].match(said)):
            self.connecting[address] = (attempt[0], [*attempt[1], said][: 2 * _LINES])

    def with_output(self, problem: Problem) -> Problem:
        """End a failed command's error with what it printed, unless the error has that or its owner is in doubt."""
        if not self._lines:
            return problem
        message = f"{problem.summary} {problem.detail}".strip()
        failed = TERRAFORM["provisioner_failed"].search(message)
        if not failed or _QUOTED.search(message):
            return problem
        kind = "local" if failed["local"] else "remote"
        owned = [lines for (address, of), lines in self._lines.items() if of == kind and _may_own(address, problem)]
        if len(owned) != 1 or not owned[0]:
            return problem
        lead = problem.detail if message.endswith("Output:") else f"{problem.detail}\n\nOutput:"
        return problem._replace(detail=(f"{lead} " + "\n".join(owned[0])).strip())


def _may_own(address: str, problem: Problem) -> bool:
    if problem.address:
        return address == problem.address
    words = problem.snippet.context.replace('"', "").split() if problem.snippet else []
    return len(words) != 3 or addresses.is_instance_of(address, f"{words[1]}.{words[2]}")
