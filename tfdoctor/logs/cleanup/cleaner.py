"""Cleans one line of a log at a time: colours, prefixes, and output that was packed into a string or a JSON record."""

from typing import Any

from tfdoctor.logs import limits, phrases
from tfdoctor.logs.cleanup import characters, escapes, prefixes
from tfdoctor.logs.cleanup.plan_values import PlanValues
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import RUNNERS, TERRAFORM, TERRAGRUNT

_DEPTH = 4
"""Wrappers within wrappers."""
_HEADLINES = ("Error: ", "Warning: ", "╷", "│", "╵")
_FRAME = frozenset(("", "╷", "│", "╵"))
"""Half the lines of a log of errors are one of these, and have nothing to clean."""
_DEBUG_CONTINUATION = Pattern(r"\s+\S|[{}\[\]<]|---|HTTP/\d|\S+(?: \(\w+\))? - \*\w+\.\w+$")
_STRUCTURE = Pattern(
    r"\s*(?:with \S+,$|on .+ line \d|\d+:(?: |$)|\|-{4}|\| \S+ (?:is|will|has) |\{?\"@level)"
    r'|  "(?:format_version": "\d|valid": (?:true|false),$)',
    *("with ", " line ", ":", "|", "@level"),
)
_NEXT_HEADLINE = Pattern(r"( line \d+[,:].{1,1000}?[.?{]) +(?=Error: )")
_BOX_SIDE = Pattern(r" ?(?=[│╷╵])")


class Cleaner:
    """Cleans, peels and unescapes each line, and tells the further lines of a debug message from real output."""

    def __init__(self) -> None:
        self._debug: Line | None = None
        """The debug line that the next line might continue."""
        self._announced = self._dumping = self._in_trace = False
        self._relayed_level = ""
        self._number = self._indent = self._room = 0
        self._values = PlanValues()
        self.cut_lines = 0

    def lines(self, line: Line) -> list[Line]:
        number, raw = line.number, line.text
        if number > self._number + 1:
            self._debug = None
            self._values = PlanValues()
        self._number, self._room = number + line.height - 1, limits.PACKED_LINES
        if raw in _FRAME:
            found: list[Line] = []
            self._add(line, found)
            return found
        if plain := prefixes.plain_debug_line(number, raw.rstrip("\r")):
            self._indent, self._in_trace = 0, False
            return [self._debug_line(plain)]
        if appended := characters.misread_as_utf16(raw):
            raw = appended.replace("\r", "").replace("\n", "\r")
        if question := TERRAGRUNT["unanswered"].search(raw):
            raw = f"{raw[: question.end()]}\r{raw[question.end() :]}"
        found = []
        indent = len(raw) - len(raw.lstrip(" "))
        # Progress meters and GitLab's sections redraw a line after a carriage return.
        for part in self._parts(raw.rstrip("\r"), "\r") if "\r" in raw else (raw,):
            self._clean(Line(number, part, in_red=characters.is_in_red(part), height=line.height), found, 0)
        if found and found[-1].kind == "debug":
            self._indent = indent  # A paste may indent the whole log.
        return found

    def _clean(self, line: Line, found: list[Line], depth: int) -> None:
        raw = line.text
        # Colours inside a JSON record are unescaped with it, so that they can still show an underline.
        record = self._record(line, raw) if raw.startswith('{"') else None
        if record is None:
            text = characters.clean(raw).rstrip()
            if (underline := characters.underline(raw)) or text is not raw:
                line = line._replace(text=text, underline=underline or line.underline)
            if line.kind != "debug":
                line = prefixes.peel(line)
            if line.text is not text and line.text.startswith('{"'):
                record = self._record(line, line.text)
        if record is not None:
            line, inner = record, record.text.removesuffix("\n")
        elif line.kind == "debug":
            inner = None
        elif "\n" in line.text or not line.text.replace("\t", " ").isprintable():
            inner = line.text
        else:
            inner = _packed_lines(line.text)
            if inner and self._values.covers(line):
                inner = None
        if inner is None or depth == _DEPTH:
            self._add(line, found)
            return
        for index, part in enumerate(self._parts(inner, "\n")):
            kind = line.kind if index == 0 or line.kind == "debug" else "output"
            self._clean(line._replace(text=part, kind=kind), found, depth + 1)

    def _parts(self, text: str, separator: str) -> list[str]:
        """The lines in a text, within what is left for this line of the file."""
        parts = text.split(separator)
        if len(parts) > max(self._room, 1):
            self.cut_lines += self._room > 0
            half = max(self._room, 0) // 2
            parts = parts[: half + 1] + parts[len(parts) - half :]
        self._room -= len(parts) - 1
        return parts

    def _record(self, line: Line, text: str) -> Line | None:
        """The message of a JSON log record. Diagnostics are left as they are, for `json_diagnostics`."""
        if '"diagnostic":' in text or '"diagnostics":' in text:
            return None
        record: Any = escapes.json_value(text)[0]
        if not isinstance(record, dict):
            return None
        fields = {key: str(value) for key, value in record.items() if isinstance(value, str | int)}
        if "@message" not in fields:
            has_metadata = fields.keys() & {"level", "stream", "time", "timestamp"}
            if not (has_metadata and fields.keys() & prefixes.MESSAGE_KEYS):
                return None
            line = prefixes.from_fields(line, fields)
            return line if "Error: " in line.text else line._replace(text=escapes.escaped_output(text) or line.text)
        message, module = fields["@message"], fields.get("@module", "")
        if module.endswith(".ui"):
            return line._replace(text=message.replace(" ", " v", 1) if fields.get("type") == "version" else message)
        pairs = "".join(f' {key}="{_escape(value)}"' for key, value in fields.items() if not key.startswith("@"))
        text = f"{module}: {message}" if module else message
        return line._replace(text=text + (pairs and f":{pairs}"), kind="debug", level=fields.get("@level", "").lower())

    def _add(self, line: Line, found: list[Line]) -> None:
        text = line.text
        # PowerShell puts a trace of its own after the first line that a program writes to standard error.
        self._in_trace = bool(RUNNERS["powershell_trace"].match(text)) or (
            self._in_trace and text.lstrip().startswith("+ ")
        )
        if self._in_trace:
            return
        if len(text) > limits.TEXT_CHARACTERS and '"diagnostic' not in text:
            self.cut_lines += line.kind != "debug" and "rror" in text[:200]
            text = text[: limits.TEXT_CHARACTERS]
        if not text.isprintable():
            text = characters.clean(text)
        if text is not line.text:
            line = line._replace(text=text)
        if line.kind == "debug":
            line = self._debug_line(line)
        elif self._debug is not None:
            if (
                line.kind == "output"
                and not line.level.startswith("ci-")
                and self._continues_debug(text.removeprefix(" " * self._indent))
            ):
                line = line._replace(kind="debug-continued", unit=self._debug.unit)
            else:
                self._debug = None
        found.append(line._replace(kind="value") if line.kind == "output" and self._values.holds(line) else line)

    def _debug_line(self, line: Line) -> Line:
        """A wrapper may log Terraform's output under a stamp like TF_LOG's; Terraform never logs a headline so."""
        text = line.text
        if line.level == self._relayed_level or text.startswith(
            _HEADLINES[2:] if line.level == "debug" else _HEADLINES
        ):
            self._relayed_level = "" if text.startswith("╵") or line.level in ("debug", "trace") else line.level
            self._debug = None
            return line._replace(kind="output")
        self._relayed_level = ""
        if failed := RUNNERS["output_follows"].search(text):
            self._debug = None
            return line._replace(kind="output", text=failed[0])
        self._debug = line
        self._dumping = text.endswith(("Details:", "---"))
        self._announced = self._dumping or line.level == "error" or text.endswith((":", "{", "["))
        return line

    def _continues_debug(self, text: str) -> bool:
        if not text:
            return self._dumping
        if (
            text.startswith(_HEADLINES)
            or TERRAFORM["usage"].starts(text)
            or not (self._announced or _DEBUG_CONTINUATION.match(text))
        ):
            return False
        if text.lstrip().startswith(("├", "│", "╷", "╵")) or _STRUCTURE.match(text):
            return False
        if text.startswith("-" * 20):
            self._dumping = False
        if _DEBUG_CONTINUATION.match(text):
            return not text.lstrip().startswith(_HEADLINES)
        return self._announced and not phrases.is_routine(text) and not text.startswith(("Error ", "panic: "))


def _packed_lines(text: str) -> str | None:
    """The lines that one line holds: escaped in a string, or run together by a paste that lost the line breaks."""
    if '"diagnostic' in text:
        return None
    if escaped := escapes.escaped_output(text):
        return escaped
    if "Error: " in text and not text.endswith("│") and (text.count("│") > 2 or "╷ │" in text or "│ │" in text):
        return _BOX_SIDE.compiled.sub("\n", text).replace("\n\n", "\n")
    if " Error: " in text and text.count(" line ") > 1 and _NEXT_HEADLINE.search(text):
        return _NEXT_HEADLINE.compiled.sub(r"\1\n\n", text)
    return None


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
