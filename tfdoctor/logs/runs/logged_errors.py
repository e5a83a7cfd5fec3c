"""The `[ERROR]` lines in which a debug log reports an error before Terraform prints it."""

from tfdoctor.address import Address
from tfdoctor.logs import addresses
from tfdoctor.logs.cleanup import escapes
from tfdoctor.logs.cleanup.characters import clean_lines
from tfdoctor.logs.cleanup.escapes import unescape
from tfdoctor.logs.diagnostics import bullets, layout
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import TERRAFORM
from tfdoctor.model import Problem

_FIELD = Pattern(r'diagnostic_(summary|detail)=("(?:[^"\\]|\\.)*+"?|\S*)', "diagnostic_summary=")
_KEPT = 200
_FURTHER_LINES = 20


class LoggedErrors:
    """Logged errors give addresses to the printed diagnostics, and stand in for them when the log has none."""

    def __init__(self) -> None:
        self._rows: dict[tuple[str, str], tuple[int, list[Row]]] = {}
        """By owner and first line. The owner is an address, a module path, or empty."""
        self._open: list[Row] | None = None

    def feed(self, line: Line, message: str) -> bool:
        """Whether the line was a logged error or a part of one."""
        if line.kind == "debug-continued":
            if self._open is not None and "diagnostic_summary=" in message:
                return self._note(line.number, "", _from_fields(message))
            if self._open is not None and len(self._open) < _FURTHER_LINES:
                self._open.append(Row(message))
            return self._open is not None
        self._open = None
        if line.level != "error":
            return False
        if found := TERRAFORM["logged_eval_error"].match(message):
            return self._note(line.number, addresses.module_path(found[1]), found[2])
        if found := TERRAFORM["logged_vertex_error"].match(message):
            return self._note(line.number, unescape(found[1]), found[2])
        if "contains error diagnostic" in message:
            self._open = []
            return self._note(line.number, "", _from_fields(message))
        return False

    def problems(self) -> list[Problem]:
        found: dict[str, Problem] = {}
        for (owner, _), (number, rows) in self._rows.items():
            for item in [item for _, item in bullets.items(rows)] if bullets.is_list(rows) else [rows]:
                problem = layout.parse(item, "error", number)
                if problem is None or bullets.COUNT.match(problem.summary):
                    continue
                earlier = found.get(problem.summary, problem)
                address = (
                    earlier.address or problem.address or (None if Address.parse(owner).is_module else owner or None)
                )
                found[problem.summary] = earlier._replace(address=address)
        return list(found.values())

    def addressed(self, problem: Problem) -> Problem:
        """Give a diagnostic with no address the one that its logged errors agree on."""
        if problem.address or not self._rows or problem.snippet is None:
            return problem
        words = problem.snippet.context.replace('"', "").split()
        if len(words) != 3 or words[0] not in ("resource", "data"):
            return problem
        name = ".".join(words if words[0] == "data" else words[1:])
        whole = f"{problem.summary}: {problem.detail}"[:120].partition("\n")[0]
        owners = {owner for owner, text in self._rows if owner and (text == problem.summary or text.startswith(whole))}
        named = {f"{owner}.{name}" if Address.parse(owner).is_module else owner for owner in owners}
        fitting = {address for address in named if addresses.is_instance_of(address, name)}
        return problem._replace(address=fitting.pop()) if len(fitting) == 1 else problem

    def _note(self, number: int, owner: str, text: str) -> bool:
        first, *rest = clean_lines(text[:4000]).split("\n")
        owner = clean_lines(owner).replace("\n", " ")
        if (
            first
            and not TERRAFORM["harmless_logged_error"].match(first)
            and (owner, first) not in self._rows
            and len(self._rows) < _KEPT
        ):
            self._open = [Row(part) for part in (first, *rest)]
            self._rows[owner, first] = (number, self._open)
        return True


def _from_fields(message: str) -> str:
    if not _FIELD.search(message):
        return ""
    fields = {key: escapes.unquoted(value) for key, value in _FIELD.compiled.findall(message)}
    return f"{fields.get('summary', '')}\n\n{fields.get('detail', '')}"
