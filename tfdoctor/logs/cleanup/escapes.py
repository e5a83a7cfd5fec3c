"""Output that another program has put inside a string, and JSON that a paste has cut short."""

import json
import re
from typing import Any

from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import TERRAFORM

_ESCAPE = Pattern(r"(?:\\u[0-9a-fA-F]{4})+|(?:\\x[0-9a-fA-F]{2})+|\\.")
_SIMPLE = {"n": "\n", "r": "", "t": "\t", '"': '"', "'": "'", "\\": "\\", "/": "/"}
_STRINGS = (Pattern(r'"((?:[^"\\]|\\.)*+)(?:"|\\?$)'), Pattern(r"(?<!\w\w)'((?:[^'\\]|\\.)*+)(?:'|\\?$)"))
_ASSIGNMENT = Pattern(r'\s*(?:[│|]|\d+: |[-+~] |"?[\w.-]+"? += |\S+: +"[^"]*" => ")')
_TOKEN = Pattern(r'"(?:[^"\\]|\\.)*+(?P<closed>")?|[{}\[\],]')


def unescape(text: str) -> str:
    """Undo the backslash escapes of JSON, Go and Python, leaving any other backslash alone."""
    return _ESCAPE.compiled.sub(_character, text) if "\\" in text else text


def unquoted(value: str) -> str:
    """The value of a `key=value` field, which is quoted only where it has to be."""
    return unescape(value[1:].removesuffix('"')) if value.startswith('"') else value


def escaped_output(text: str) -> str | None:
    """The lines of Terraform's output that this one line holds in escaped form, if it does."""
    sign = TERRAFORM["escaped_error"].search(text)
    if not sign or _ASSIGNMENT.match(text):
        return None
    for strings in _STRINGS:
        for string in strings.compiled.finditer(text):
            if string.start() <= sign.start() < string.end() - 1 and "\\n" in string[1]:
                return unescape(string[1])
    return unescape(text) if sign[0][0] not in "\"'" else None


def json_value(text: str) -> tuple[Any, int]:
    """The JSON value that `text` starts with, and where it ends. One that is cut short is closed; else it is None."""
    decoder = json.JSONDecoder(strict=False)
    try:
        return decoder.raw_decode(text)
    except json.JSONDecodeError as error:
        end = len(text) if error.msg.startswith("Unterminated") else error.pos
    except (RecursionError, ValueError):
        return None, 0
    for attempt in _closings(text[:end]):
        try:
            return decoder.decode(attempt), end
        except (RecursionError, ValueError):
            continue
    return None, 0


def _closings(text: str) -> list[str]:
    """Ways to finish a JSON text: where it stops, or at its last comma."""
    closers: list[str] = []
    comma, depth_at_comma, quote = 0, "", ""
    for token in _TOKEN.compiled.finditer(text):
        first = token[0][0]
        if first == '"':
            quote = "" if token["closed"] else '"'
        elif first == ",":
            comma, depth_at_comma = token.start(), "".join(closers[:-20:-1])
        elif first in "{[":
            closers.append("}" if first == "{" else "]")
        elif closers:
            closers.pop()
    return [text.removesuffix("\\") + quote + "".join(reversed(closers)), text[:comma] + depth_at_comma]


def _character(escape: re.Match[str]) -> str:
    text = escape[0]
    if len(text) == 2:
        return _SIMPLE.get(text[1], text)
    data = bytes.fromhex(text.replace(text[:2], ""))
    return data.decode("utf-16-be" if text[1] == "u" else "utf-8", "replace")
