"""Colour codes, control characters and box drawing, in the states that copying and saving leave them."""

from functools import cache

from tfdoctor.logs.patterns import Pattern

_ESCAPE_SEQUENCE = Pattern(
    r"\x1b(?:\[8mha:[^\x1b]*|\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|[()][0-B]|[=>78M])"
)
# Without its escape byte a code looks like `[1m0s elapsed]` or the `[5m]` of a metrics query, which must stay.
_ORPHAN_CODE = Pattern(
    r"(?:\^\[|\\{1,2}(?:u001[bB]|x1[bB]|033|e)|#033|ESC|&#27;|[←␛\ufffd?])\[[\d;]{0,20}[mK]"
    r"|\[(?:0m(?!\d\ds elapsed)|[012]K|0?;m|\d\d?(?:;\d{1,3}){0,6};?m(?!\d\d?s(?: elapsed|\])|\]|:\d|s\]))"
)
_ORPHAN_START = Pattern(r"\[[\d;]+[mK]", "[")
_UNDERLINE = Pattern(r"\[(?:1;)?4m(?!\d\d?s elapsed|\])", "4m")
_CONTROL = Pattern(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff"
    "\U000e0000-\U000e007f]"
)
_AUTOLINK = Pattern(r"\[([\w.-]{1,100})\]\(https?://\1/?\)|<https?://([\w.-]{1,100})/?\|\2>")
"""Chat programs take a name such as `main.tf` for a host."""
_BOX = "│╷╵├─"
_CODE_PAGES = {"â": ("cp1252", "latin-1"), "Γ": ("cp437",), "Ô": ("cp850",), "‚": ("mac-roman",), "т": ("cp866",)}
_ENGLISH = (b"Error", b"Warning", b"erraform", b"OpenTofu")
_GUTTER = Pattern(r"\s*(?:[│┃¦|]|(?:\?{1,3}|\ufffd{1,3}|â)(?=\s|$)) ?")
_GUTTER_STARTS = frozenset("│┃¦|?\ufffdâ")


def clean(text: str) -> str:
    """One line with no colour or added link, no control character but tab, and box drawing restored."""
    if "\x1b" in text:
        text = _ESCAPE_SEQUENCE.remove(text)
    if _ORPHAN_START.search(text):
        text = _ORPHAN_CODE.remove(text)
    if "](http" in text or "<http" in text:
        text = _AUTOLINK.compiled.sub(r"\1\2", text)
    if not text.lstrip(_BOX).isascii():
        text = _restore_box(text).replace("\xa0", " ")
    return text if text.replace("\t", " ").isprintable() else _CONTROL.remove(text)


def clean_lines(text: str) -> str:
    return "\n".join(clean(line).rstrip() for line in text.split("\n"))


def underline(raw: str) -> tuple[str, str] | None:
    """The underlined text of a coloured line, and the text after it."""
    start = _UNDERLINE.search(raw)
    if not start:
        return None
    rest = raw[start.end() :]
    marked, reset, _ = rest.partition("[0m")
    text = clean(marked + reset)
    return text, clean(rest)[len(text) :].rstrip()


def is_in_red(raw: str) -> bool:
    """Whether a whole line is red and ends in two resets, which is how Terraform prints an error with no headline."""
    return raw.startswith("\x1b[31m") and raw.endswith("\x1b[0m\x1b[0m") and raw.count("\x1b") == 3


def misread_as_utf16(text: str) -> str | None:
    """What was appended in UTF-8 to a log in UTF-16, as `cmd` does after PowerShell. It reads as one line of CJK."""
    if text[:1] < "\u0900" or text[0] in _BOX:
        return None
    data = text.encode("utf-16-le", "replace")
    return data.decode(errors="ignore") if b"\n" in data and any(map(data.__contains__, _ENGLISH)) else None


def split_gutter(text: str) -> tuple[bool, str]:
    """Whether a line starts with the side of a diagnostic's box, and the text inside."""
    if text.startswith("│"):
        return True, text[1:].removeprefix(" ")
    if text.lstrip()[:1] in _GUTTER_STARTS and (gutter := _GUTTER.match(text)):
        return True, text[gutter.end() :]
    return False, text


def _restore_box(text: str) -> str:
    for first in _CODE_PAGES:
        if first in text:
            for mangled, character in _misreadings(first):
                text = text.replace(mangled, character)
    return text


@cache
def _misreadings(first: str) -> list[tuple[str, str]]:
    """What each box character becomes when a console takes its UTF-8 for a code page."""
    return [(character.encode().decode(page), character) for page in _CODE_PAGES[first] for character in _BOX]
