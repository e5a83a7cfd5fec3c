"""Finds secrets by their place in a document: in a list of passwords, or beside `"sensitive": true`."""

import re
from collections.abc import Iterator

from tfdoctor.masking.literals import literals
from tfdoctor.masking.names import is_descriptive, is_secret, looks_random, secrecy
from tfdoctor.masking.rules import Found, positions

LONGEST = 32_000
"""How many characters of one list or object are read."""

_Q = r'\\{0,7}"'
# A literal to look for; the member, from that literal on, that marks a JSON object; and the keys that are then secret.
_MARKS = (
    ("sensitive", rf"sensitive{_Q}: ?true", ("value",)),
    ("securestring", rf"securestring{_Q}", ("value", "defaultvalue")),
    ("kind", rf"kind{_Q}: ?{_Q}secret{_Q}", ("data", "stringdata")),
    ("opaque", rf"opaque{_Q}", ("data", "stringdata")),
    ("payload", rf"payload{_Q}: ?\{{\s*{_Q}data{_Q}", ("payload",)),
    ("contenttype", rf"contenttype{_Q}:", ("value",)),
)
# `{"value": "hunter2", "name": "DB_PASSWORD"}`
_VALUE_THEN_NAME = (
    rf"value(?:{_Q})?\s*[:=]\s*(?P<quote>{_Q})(?P<secret>(?:(?!(?P=quote))[^\n]){{1,8192}}+)(?P=quote),?\s*"
    rf"(?:{_Q})?(?:name|key)(?:{_Q})?\s*[:=]\s*{_Q}(?P<name>[\w./-]{{1,80}})"
)
# `Value 'hunter2' at 'password' failed to satisfy constraint`
_VALUE_AT_NAME = r"value '(?P<secret>[^\n]{1,512}?)' at '(?P<name>[\w.]{1,80})'"
_YAML_DATA = r"(?m)^(?P<indent>[ \t]*+)(?:string)?data:[ \t\r]*+\n(?P<body>(?:(?P=indent)[ \t][^\n]*+\n?)++)"
LITERALS = (*(literal for literal, _, _ in _MARKS), "value", "kind: secret")
"""`find` finds nothing in a text that holds none of these."""


def find(text: str, lowered: str) -> Iterator[Found]:
    if '"' in lowered:
        for literal, mark, keys in _MARKS:
            yield from _in_marked_objects(text, lowered, literal, mark, keys)
    for position in positions("value", lowered):
        following = lowered[position + 5 : position + 7]
        pattern = _VALUE_AT_NAME if following == " '" else _VALUE_THEN_NAME if following[:1] in '"\\' else None
        match = pattern and re.compile(pattern).match(lowered, position)
        if match and is_secret(text[slice(*match.span("name"))], text[slice(*match.span("secret"))]):
            yield Found(*match.span("secret"))
    if "kind: secret" in lowered:
        yield from _in_secret_manifests(lowered)


def in_collection(name: str, text: str, start: int) -> Iterator[Found]:
    """The secrets in the list or map that opens at `start`, which has a secret's name."""
    for literal in literals(text, start, _end_of_paragraph(text, start), one_value=True):
        if literal.kind == "string" and holds_secret((name, *literal.path), literal.text):
            yield Found(literal.start, literal.end)


def holds_secret(path: tuple[str, ...], value: str) -> bool:
    """For a value under these keys, outermost first: `("passwords", "admin")` does, `("secrets", "name")` does not."""
    keys = [key for key in path if not key.endswith("()")]
    if not keys or is_secret(keys[-1], value):
        return bool(keys)
    if is_descriptive(keys[-1]) or not any(map(secrecy, keys[:-1])):
        return False
    return looks_random(value) or (secrecy(keys[-2]) == "certain" and keys[-1] != "key")


def _end_of_paragraph(text: str, start: int) -> int:
    """An error quotes only the first line of a list, and its own words follow after an empty line."""
    gap = re.compile(r"\n(?:[ \t│\r]|\x1b\[[\d;]{0,12}m)*+\n").search(text, start, start + LONGEST)
    return gap.start() if gap else start + LONGEST


def _in_marked_objects(text: str, lowered: str, literal: str, mark: str, keys: tuple[str, ...]) -> Iterator[Found]:
    reached = 0
    for position in positions(literal, lowered):
        if position < reached or lowered[position - 1] != '"' or not re.compile(mark).match(lowered, position):
            continue
        start = _opening_brace(text, max(reached, position - LONGEST), position)
        reached = position
        if start is None:
            continue
        for each in literals(text, start, start + 2 * LONGEST, one_value=True):
            reached = max(reached, each.end)
            if each.path and each.path[0].lower() in keys and (each.kind == "string" or _is_number(text, each.start)):
                yield Found(each.start, each.end)


def _is_number(text: str, start: int) -> bool:
    """A JSON member's, as opposed to one in the prefix of a log line."""
    return text[start].isdigit() and text.endswith(('":', '": '), 0, start)


def _opening_brace(text: str, earliest: int, position: int) -> int | None:
    """Of the object that holds `position`."""
    depth = 1
    while depth:
        opening = text.rfind("{", earliest, position)
        if opening < 0:
            return None
        depth += text.count("}", opening, position) - 1
        position = opening
    return position


def _in_secret_manifests(lowered: str) -> Iterator[Found]:
    """The data of each Kubernetes Secret in YAML."""
    start = 0
    for document in lowered.split("\n---"):
        if re.search(r"kind: secret\s", document):
            for data in re.compile(_YAML_DATA).finditer(lowered, start, start + len(document)):
                values = re.compile(r"(?m)^[ \t]*+(?:[\w.-]++:[ \t]*+)?+([^\r\n|>][^\r\n]*+)")
                yield from (Found(*value.span(1)) for value in values.finditer(lowered, *data.span("body")))
        start += len(document) + len("\n---")
