"""The slip behind a syntax error: from the user's file, or else from the lines that the log quotes."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import faults
from tfdoctor.hcl.tokens import SyntaxFault
from tfdoctor.model import Related

FIELDS = {
    "fault": "The slip, such as `conflict-marker`, `curly-quotes`, `foreign-variable` or `unclosed-block`",
    "line": "The line on which it was made",
    "text": "The text at fault, or the line that opens what was left open",
    "character": "The code point at fault, such as `U+00A0`",
}

# These show in a line without those around it.
_IN_QUOTED_LINES = ("conflict-marker", "curly-quotes", "invisible-character", "bare-interpolation", "inner-quote")


def gather(case: Case) -> Evidence:
    quoted = case.problem.snippet.lines if case.problem.snippet else ()
    if case.site:
        file, where = case.site.file, case.site.location
        above = case.problem.location.line - quoted[0][0] if quoted and case.problem.location else 0
        first_line = max(where.line - max(above, 0), 1)
        fault = case.problem.fact(SyntaxFault) or faults.behind(file, first_line, where.line, where.column)
        if fault is None:
            return Evidence()
        origin = file.location(fault.origin, fault.origin + 1)
        evidence = Evidence(_fields(file.text, fault, origin.line), facts=(fault,))
        if origin.line == where.line:
            return evidence
        near = fault.start >= file.offset(where.line - above, 1) or fault.kind == "conflict-marker"
        return evidence._replace(
            related=(Related("it starts here", origin),), ceiling="confirmed" if near else "likely"
        )
    for line, text in quoted:
        # The line may be code, or the inside of a heredoc.
        for guess, kinds in ((f"<<_\n{text}\n_", ("foreign-variable",)), (text.strip(" "), _IN_QUOTED_LINES)):
            if fault := next((each for each in faults.in_text(guess) if each.kind in kinds), None):
                # A web page can change the characters of a paste.
                return Evidence(_fields(guess, fault, line), ceiling="likely" if not text.isascii() else "confirmed")
    return Evidence()


def _fields(text: str, fault: SyntaxFault, line: int) -> dict[str, str]:
    shown = text[fault.start : fault.end]
    if fault.kind.startswith("unclosed") and fault.kind != "unclosed-string":
        shown = text[text.rfind("\n", 0, fault.origin) + 1 : fault.origin + 60].partition("\n")[0]
    character = f"U+{ord(text[fault.origin]):04X}"
    return {"fault": fault.kind, "line": str(line), "text": shown.strip()[:60], "character": character}
