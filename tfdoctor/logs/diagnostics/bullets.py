"""The nested `* address: message` lists of Terraform up to 0.11, and of Terragrunt."""

from collections.abc import Iterator, Sequence

from tfdoctor.logs.addresses import LEADING_ADDRESS, qualified
from tfdoctor.logs.diagnostics.layout import Row
from tfdoctor.logs.patterns import Pattern

_COUNT = r"(?:\d+ )?errors?(?:\(s\))? occurred:?"
COUNT = Pattern(rf"{_COUNT}$", "occurred")
HEADING = Pattern(
    r"(?:Run failed: |(?:Errors|Warnings):$|Error (?:(?:applying|running|creating) plan|refreshing state"
    rf"|asking for user input|validating|importing):? ?)?(?:{_COUNT})?$",
    "rror",
    "Warnings",
)
"""A line that says only that a list of errors follows."""
_BULLET = Pattern(r"(\s*)[*•-] (.*)", "* ", "• ", "- ")
_OF_MODULE = Pattern(r"\s+(module \S+: .*)", "module ")
"""Up to 0.10, one bullet holds all the errors in the calls that a module makes, a line each."""


def _bullet(text: str) -> tuple[int, str] | None:
    """The indentation and the text of a bullet. Markdown can swallow the star, but an address still shows one."""
    if found := _BULLET.match(text):
        return len(found[1]), found[2]
    return (0, text.strip()) if LEADING_ADDRESS.match(text.strip()) else None


def is_addressed(text: str) -> bool:
    """Whether a line is a bullet that starts with an address, as nothing but Terraform's errors do."""
    bullet = _BULLET.match(text)
    return bool(bullet and "-" not in text[: bullet.start(2)] and LEADING_ADDRESS.match(bullet[2]))


def is_list(rows: Sequence[Row]) -> bool:
    """Whether the rows are headings and then bullets, with no words of their own that splitting would lose."""
    for index, row in enumerate(rows):
        if _bullet(row.text) if index else _BULLET.match(row.text):
            return True
        if row.text and not HEADING.match(row.text.strip()):
            return False
    return False


def items(rows: Sequence[Row]) -> Iterator[tuple[int, list[Row]]]:
    """Each innermost bullet with its further lines, and the index of its first row."""
    item: list[Row] = []
    start = indent = 0
    parent: str | None = None
    has_own_list = False
    for index, row in enumerate(rows):
        bullet = _bullet(row.text)
        if item and item[0].text.startswith("module ") and (own := _OF_MODULE.match(row.text)):
            if not item[0].text.endswith(":"):
                yield start, item
            item, start = [Row(own[1])], index
            continue
        lead = LEADING_ADDRESS.match(bullet[1]) if bullet else None
        if not bullet or (item and not lead and (has_own_list or bullet[0] > indent)):
            if item:
                item.append(row)
                has_own_list = has_own_list or row.text.endswith(("Errors:", "occurred:", "are:"))
            continue
        if item:
            yield start, item
        indent, text = bullet
        item, start, has_own_list = [], index, False
        rest = text[lead.end() :] if lead else text
        if COUNT.match(rest):
            parent = lead[1] if lead else parent
            continue
        if lead and parent and lead[1].split(".")[0] in parent:
            text = f"{qualified(lead[1], parent)}: {rest}"
        elif parent and not lead:
            text = f"{parent}: {text}"
        item, has_own_list = [Row(text)], text.endswith(":")
    if item:
        yield start, item
