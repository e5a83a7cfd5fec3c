"""Hides the values in a plan, the outputs or a dump of the state, since a script among them can say `Error:` too."""

from tfdoctor.logs import limits
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import TERRAFORM

_HEREDOC = Pattern(r"\s*(?:[-+~] +)?(?:\S+ += )?<<[-~]EOT(?: #.*)?$")
_LIST = Pattern(r"\s*(?:[-+~] +)?\S+ += (?:\w+\()?\[(?: #.*)?$")
_OLD_CHANGE = Pattern(r" *(?:[-+~]|-/\+|<=) [\w-]+\.\S+(?: \([\w ]+\))*$")
"""Up to 0.11, a plan has the arguments of a resource under its address."""
_ALARMING = ("Error", "Warning: ", "panic: ", "occurred")


class PlanValues:
    """Follows each Terragrunt unit apart, since their lines interleave."""

    def __init__(self) -> None:
        self._open: dict[str | None, tuple[str, str]] = {}
        """The form of the open value, and what each of its lines starts with. An output's lines are not indented."""
        self._after_outputs = False

    def covers(self, line: Line) -> bool:
        """Whether a line of output is such a value, or a part of one that could pass for an error."""
        text = line.text
        if not self._is_inside(line):
            return text.startswith('{"') and bool(TERRAFORM["json_dump"].match(text))
        return self._open[line.unit][0] != "strings" or ('"' in text and any(map(text.__contains__, _ALARMING)))

    def holds(self, line: Line) -> bool:
        """As `covers`, and also notes where a value starts or ends. Call it once for each line, in order."""
        if self.covers(line):
            return True
        text = line.text
        if self._open and not self._is_inside(line):
            self._open.pop(line.unit, None)
        self._after_outputs = self._after_outputs or text == "Outputs:" or text.endswith(" output")
        if text and (opened := self._opened_by(text, line.unit in self._open)) and len(self._open) < limits.UNITS:
            self._open[line.unit] = opened
        return False

    def _is_inside(self, line: Line) -> bool:
        if line.unit not in self._open:
            return False
        text, (form, margin) = line.text, self._open[line.unit]
        if form == "json":
            return text.startswith(margin) and text.lstrip()[:1] in '"{}[]-0123456789tfn'
        return (not text and form == "heredoc") or (text.startswith(margin) and text not in ("EOT", "╷"))

    def _opened_by(self, text: str, nested: bool) -> tuple[str, str] | None:
        bare = text.lstrip()
        margin = text[: len(text) - len(bare)]
        if "EOT" in text and _HEREDOC.match(text):
            return "heredoc", margin + " "
        if self._after_outputs and text.partition(" ")[2] == "= <<EOT":
            return "heredoc", ""
        if nested:
            return None
        if bare[0] == '"' and TERRAFORM["json_dump_key"].match(text):
            return "json", margin
        is_list = " = " in text and "[" in text and _LIST.match(text)
        is_change = bare[0] in "-+~<" and "." in bare.split(" ", 2)[:2][-1]
        return ("strings", margin + " ") if is_list or (is_change and _OLD_CHANGE.match(text)) else None
