"""Functions of regular expressions. Terraform's dialect is RE2; what differs in ours is translated or left unknown."""

import re
from functools import lru_cache
from typing import Any

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    function,
    known,
    list_value,
    of,
    plain,
)
from tfdoctor.evaluator.functions.strings import bounded
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Origin, Value, null

_SECONDS = 0.05
"""RE2 never backtracks. A match that takes us longer than this is left unknown, and so is its pattern from then on."""
_LONGEST_PATTERN = 2000
_TOKEN = re.compile(
    r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?<?[=!]|\(\?[a-zA-Z-]+[:)]|\{[\d,]*\}\+?|[*+?]\+|.", re.S
)
_PORTABLE_ESCAPE = re.compile(r"\\[^0-9a-zA-Z]|\\[AbBdDfnrsStwWz]")
_REFERENCE = re.compile(r"\$(?:(\$)|\{(\w+)\}|(\w+))", re.ASCII)
_too_slow: set[str] = set()


def _translated(token: str, pattern: str, position: int) -> str:
    if token in ("(?=", "(?!", "(?<=", "(?<!"):
        raise CallError("invalid regexp pattern: lookahead and lookbehind are not supported", position)
    is_class, is_repeat = token[0] == "[" and len(token) > 1, token[0] in "{*+?" and len(token) > 1
    if any(not _PORTABLE_ESCAPE.fullmatch(escape) for escape in re.findall(r"\\.", token, re.S)):
        raise CannotTellError
    if is_repeat and not re.fullmatch(r"\{\d{1,3}(,\d{0,3})?\}", token):
        raise CannotTellError
    if token.startswith("(?") and not (re.fullmatch(r"\(\?[ims]+\)", token) and pattern.startswith(token)):
        raise CannotTellError
    if is_class or token != "$":
        return r"\Z" if token == r"\z" else r"\{" if token == "{" else token
    return "$" if re.match(r"\(\?[is]*m", pattern) else r"\Z"


@lru_cache(maxsize=256)
def _compiled(pattern: str, position: int) -> Any:
    import regex

    if len(pattern) > _LONGEST_PATTERN or len(re.findall(r"\d\}", pattern)) > 1 < len(re.findall(r"\)\{", pattern)):
        raise CannotTellError  # Counted repeats inside each other are slow to compile.
    try:
        return regex.compile(
            "".join(_translated(each, pattern, position) for each in _TOKEN.findall(pattern)), regex.ASCII
        )
    except (regex.error, RecursionError, OverflowError):
        raise CannotTellError from None


def _matches(pattern: str, text: str, position: int = 0) -> list[Any]:
    """As Go finds them: it passes over an empty match that touches the one before."""
    compiled, found = _compiled(pattern, position), list[Any]()
    if pattern in _too_slow or (pattern.startswith("(?i") and not text.isascii()):
        raise CannotTellError
    try:
        for match in compiled.finditer(text, timeout=_SECONDS):
            if found and found[-1].start() == match.start():
                raise CannotTellError  # After an empty match, Go moves on where Python tries again.
            if match[0] or not found or found[-1].end() != match.start():
                found.append(match)
    except TimeoutError:
        _too_slow.add(pattern)
        raise CannotTellError from None
    return found


def _captures(match: Any, origin: Origin) -> Value:
    def text(group: str | None) -> Value:
        return null(origin, types.STRING) if group is None else of(group, origin)

    if match.re.groupindex:
        return of({name: text(group) for name, group in match.groupdict().items()}, origin)
    return of([text(group) for group in match.groups()], origin) if match.re.groups else text(match[0])


@function("regex", "regexall")
def _regex(call: Invocation, pattern: Value, text: Value) -> Value:
    compiled = _compiled(known(pattern).data, 0)
    if 0 < len(compiled.groupindex) < compiled.groups:
        raise CallError("invalid regexp pattern: cannot mix both named and unnamed capture groups")
    found = [_captures(match, call.origin) for match in _matches(pattern.data, known(text).data)]
    if call.node.name.endswith("regexall"):
        return list_value(
            found[0].type if found else types.UNSEEN if compiled.groups else types.STRING, found, call.origin
        )
    if not found:
        raise CallError("pattern did not match any part of the given string", 1)
    return found[0]


@plain("replace")
def _replace(text: str, old: str, new: str) -> str:
    bounded((len(text) + 1) * len(new))
    if not (len(old) > 1 and old[0] == old[-1] == "/"):
        return text.replace(old, new)
    pieces, at = [], 0
    for match in _matches(old[1:-1], text, 1):
        pieces += [text[at : match.start()], _expanded(new, match)]
        at = match.end()
    return "".join([*pieces, text[at:]])


def _expanded(template: str, match: Any) -> str:
    """`$1` and `${name}` stand for groups, and for nothing where there is no such group."""
    groups = {str(number): text for number, text in enumerate([match[0], *match.groups()])} | match.groupdict()
    return _REFERENCE.sub(lambda found: found[1] or groups.get(found[2] or found[3]) or "", template)
