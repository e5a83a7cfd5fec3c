"""Finds the file, line and address in a message's own words, as in `main.tf:3,5-9: Invalid index`."""

from tfdoctor.logs import addresses
from tfdoctor.logs.addresses import LEADING_ADDRESS
from tfdoctor.logs.patterns import Pattern
from tfdoctor.model import Location, Problem, Snippet

_FILE = r"\.(?:tf|tofu|tfvars|hcl)(?:\.json)?"
_NUMBER = r"[1-9]\d{0,8}"
_PATH = rf"(?<![^\s(\[\"'])(?P<path>[^\s(\"']{{1,400}}{_FILE})"
_ONE_LINER = Pattern(
    rf"{_PATH}:(?P<line>{_NUMBER}),(?P<column>{_NUMBER})-(?:(?P<end_line>{_NUMBER}),)?(?P<end_column>{_NUMBER}): "
    r"(?P<summary>[^;\n]{1,200}); ?",
    ".tf", ".tofu", ".hcl",
)  # fmt: skip
_INLINE_PLACE = Pattern(
    rf"\s(?:with\s+(?P<address>\S{{1,400}}),\s+)?on\s+(?P<path>\S{{1,400}}{_FILE})\s+line\s+(?P<line>{_NUMBER})"
    r"(?:,\s+in\s+(?P<context>[^:]{1,200}))?:\s*(?:(?P=line):\s*(?:(?P<code>[^\n]{0,300}?(?:\s\{|(?=\n)))\s*)?)?",
    "line",
)
"""The place of a diagnostic whose line breaks were lost or moved."""
_MENTIONS = (
    Pattern(
        rf"(?:parsing|loading) (?P<path>[^\n:]?:?[^\n:]{{1,400}}{_FILE}): At (?P<line>{_NUMBER}):(?P<column>{_NUMBER})",
        ": At ",
    ),
    Pattern(rf"module\s+\"[^\"]+\"\s+\((?:at\s+)?(?P<path>[^\s()]{{1,400}}{_FILE}):(?P<line>{_NUMBER})\)", "module"),
)


def with_named_place(problem: Problem) -> Problem:
    """Fill in the address and the location from the text, where the layout gave none."""
    summary, address = problem.summary, problem.address
    while "." in summary.partition(" ")[0] and (lead := LEADING_ADDRESS.match(summary)):
        rest = summary[lead.end() :]
        if address is None or addresses.same_resource(address, lead[1]):
            address = addresses.qualified(lead[1], address)
        else:
            break
        if not rest or rest.startswith(":"):
            break
        summary = rest
    if (summary, address) != (problem.summary, problem.address):
        problem = problem._replace(summary=summary, address=address)
    return problem if problem.location else _located(problem)


def _located(problem: Problem) -> Problem:
    message = f"{problem.summary}\n{problem.detail}".rstrip()
    if found := _ONE_LINER.search(problem.summary + " " + problem.detail):
        line = int(found["line"])
        end_line = int(found["end_line"] or line)
        location = Location(found["path"], line, int(found["column"]), end_line, int(found["end_column"]))
        if found.start() > 0:
            return problem._replace(location=location)
        return problem._replace(summary=found["summary"], detail=message[found.end() :], location=location)
    if (".tf" in message or ".hcl" in message) and (found := _INLINE_PLACE.search(message)):
        line = int(found["line"])
        summary, _, more = message[: found.start()].strip().partition("\n")
        return problem._replace(
            summary=summary or problem.summary,
            detail=f"{more}\n\n{message[found.end() :]}".strip(),
            address=problem.address or found["address"],
            location=Location(found["path"], line),
            snippet=Snippet(
                " ".join((found["context"] or "").split()), ((line, found["code"]),) if found["code"] else ()
            ),
        )
    for mention in _MENTIONS:
        if found := mention.search(message):
            column = found.groupdict().get("column")
            return problem._replace(
                location=Location(found["path"], int(found["line"]), int(column) if column else None)
            )
    return problem


def inner_diagnostic(text: str) -> str | None:
    """From the `file:line,column-column: summary; detail` on, when a wrapper's sentence ends in one."""
    found = _ONE_LINER.search(text)
    return text[found.start() :] if found else None
