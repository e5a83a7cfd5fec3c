"""Finds the values written out in HCL or JSON, each with the names that lead to it.

It is no parser: the lines that an error quotes are the very ones that do not parse, and a log holds mere fragments.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_DEEPEST = 32
"""Nothing real is nested so deep, and following it would only cost time."""

_KEY_SIGN = r"[ \t]*+(?:=(?![=>])|:(?!:))"
_TOKEN = (
    r"""(?P<header>^[ \t]*+[A-Za-z_][\w-]*+(?:[ \t]++(?:"[^"\n]*+"|[\w-]++)){0,3}[ \t]*+\{)"""
    r"|(?:\#|//)[ \t]*+(?P<comment>[^\r\n]*+)"
    r"|<<-?(?P<marker>\w++)[^\n]*+\n(?P<heredoc>(?s:.*?))(?:^[ \t]*+(?P=marker)[ \t\r]*+$|\Z)"
    r"""|(?P<quote>\\{0,7}+")(?P<string>(?:(?!(?P=quote))(?:\$\{[^{}\n]{0,200}+\}|\\[^\r\n]|[^\r\n]))*+)(?P=quote)?"""
    r"""|['‘“„`](?P<misquoted>[^'’”"`\r\n]*+)['’”"`]?"""
    r"""|\\+[nrt]|(?P<bare>[^\s"\\=,:?{}()\[\]]++)|(?P<mark>[=!]=|[=,:?{}()\[\]])"""
)
# The argument of these functions, by position, that names something instead of being the value.
_NAMING_ARGUMENT = {"lookup": 1, "get_env": 0, "pathexpand": 0, "templatefile": 0, "file": 0, "filebase64": 0}


class WrittenValue(NamedTuple):
    path: tuple[str, ...]
    """Block types, labels, keys and functions, outermost first: `("variable", "pin", "default", "sensitive()")`."""
    text: str
    """As written, without its quotes."""
    start: int
    kind: str
    """`string`, `comment`, or `bare` for a number, a keyword, a reference or a string that lacks its quotes."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class _Bracket:
    """What is known inside one open bracket."""

    def __init__(self, path: tuple[str, ...], naming: int | None = None) -> None:
        self.outer = self.path = path
        self.naming = naming
        self.commas = 0
        self.open_conditions = 0


def literals(text: str, start: int = 0, end: int | None = None, *, one_value: bool = False) -> Iterator[WrittenValue]:
    """With `one_value`, it stops where the bracket at `start` closes."""
    brackets, previous = [_Bracket(())], ""
    key_sign = re.compile(_KEY_SIGN)
    for token in re.compile(_TOKEN, re.MULTILINE).finditer(text, start, len(text) if end is None else end):
        kind, here = token.lastgroup, brackets[-1]
        if kind == "header":
            here.path = here.outer
            brackets.append(_Bracket((*here.outer[:_DEEPEST], *re.findall(r"[\w-]+", token[0]))))
        elif kind == "mark":
            _follow(token, previous, brackets)
            if one_value and not 1 < len(brackets) < _DEEPEST:
                return
        elif kind == "bare" and text.startswith("(", token.end()):
            pass
        elif kind == "comment":
            if text[text.rfind("\n", 0, token.start()) + 1 : token.start()].strip():
                yield WrittenValue(here.path, token[kind], token.start(kind), kind)
        elif kind:
            is_key = key_sign.match(text, token.end()) and previous != "=" and not here.open_conditions
            if is_key or (kind == "bare" and _lacks_its_sign(token)):
                here.path = (*here.outer, token[kind])
            elif token[kind] and here.naming != here.commas and previous not in ("==", "!="):
                yield WrittenValue(here.path, token[kind], token.start(kind), "bare" if kind == "bare" else "string")
        previous = token[0]


def _lacks_its_sign(word: re.Match[str]) -> bool:
    """For the name in `password "hunter2"`."""
    return word.string[word.start() - 1 : word.start()] in ("", "\n") and word.string.startswith(' "', word.end())


def _follow(token: re.Match[str], previous: str, brackets: list[_Bracket]) -> None:
    mark, here = token[0], brackets[-1]
    is_attached = bool(re.match(r"[\w\])]", token.string[token.start() - 1 : token.start()]))
    if mark == "(" and is_attached:
        brackets.append(_Bracket((*here.path[:_DEEPEST], f"{previous}()"), _NAMING_ARGUMENT.get(previous)))
    elif mark in ("(", "[", "{"):
        # What stands in an index is a name.
        brackets.append(_Bracket(here.path[:_DEEPEST], 0 if mark == "[" and is_attached else None))
    elif mark in (")", "]", "}") and len(brackets) > 1:
        brackets.pop()
    elif mark == ",":
        here.commas += 1
    elif mark == "?":
        here.open_conditions += 1
    elif mark == ":" and here.open_conditions:
        here.open_conditions -= 1
