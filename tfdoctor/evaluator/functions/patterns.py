"""Functions of regular expressions. Terraform's dialect is RE2; what differs in ours is translated or left unknown."""

import math
import re
import time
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
)
from tfdoctor.evaluator.functions.strings import bounded
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Origin, Value, null, string

_SECONDS = 0.05
"""RE2 never backtracks. A match that takes us longer than this is left unknown, and so is its pattern from then on."""
_STEPS_PER_MILLISECOND = 100
_LONGEST_PATTERN = 2000
_MOST_REPEATS = 1000
"""RE2 refuses counted repeats inside each other that multiply to more."""
_TOKEN = re.compile(
    r"""
    \\.
    | \[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]                 # a class
    | \((?:\?(?:<?[=!]|P?<\w+>|[a-zA-Z-]*[:)])|[?*])     # the start of a special group
    | \{[\d,]*\}\+? | [*+?]\+                            # a counted or possessive repeat
    | .
    """,
    re.S | re.X | re.ASCII,
)
_PORTABLE_ESCAPE = re.compile(r"\\(?:[ -/:-@\[-`{-~]|[AbBdDfnrsStwWz])")
_ODD_IN_CLASS = re.compile(r"\\[AbBz]|.-\\[dDsSwW]")
_PORTABLE_GROUP = re.compile(r"\(\?(?::|P?<\w+>)")
_PORTABLE_COUNT = re.compile(r"\{(?!0\d)\d{1,3}(?:,(?!0\d)\d{0,3})?\}")
_FLAGS = re.compile(r"\(\?([ims]+)\)")
_REFERENCE = re.compile(r"\$(?:(\$)|\{(\w+)\}|(\w+))")
_too_slow: set[str] = set()


def _flags(pattern: str) -> str:
    found = _FLAGS.match(pattern)
    return found[1] if found else ""


def _is_portable(token: str) -> bool:
    """Whether both dialects take it, and mean the same by it."""
    if not all(map(_PORTABLE_ESCAPE.fullmatch, re.findall(r"\\.", token, re.S))):
        return False
    if len(token) == 1 or token[0] == "\\":
        return True
    if token[0] == "[":
        return not _ODD_IN_CLASS.search(token)
    return bool(_PORTABLE_GROUP.fullmatch(token) or _PORTABLE_COUNT.fullmatch(token))


def _repeats(pattern: str) -> int:
    """No fewer than the counted repeats that lie inside each other multiply to."""
    counts = [(bool(group), int(count)) for group, count in re.findall(r"(\))?\{(?:\d+,)?(\d+),?\}", pattern)]
    of_atoms = max((count for is_group, count in counts if not is_group), default=1)
    return of_atoms * math.prod(count or 1 for is_group, count in counts if is_group)


@lru_cache(maxsize=256)
def _portable_tokens(pattern: str, position: int) -> list[str]:
    if len(pattern) > _LONGEST_PATTERN:
        raise CannotTellError
    tokens = _TOKEN.findall(pattern)
    for token in tokens[bool(_flags(pattern)) :]:
        if token in ("(?=", "(?!", "(?<=", "(?<!"):
            raise CallError("invalid regexp pattern: lookahead and lookbehind are not supported", position)
        if not _is_portable(token):
            raise CannotTellError
    names = re.findall(r"\(\?P?<(\w+)>", pattern)
    if len(set(names)) < len(names) or _repeats(pattern) > _MOST_REPEATS:
        raise CannotTellError
    return tokens


@lru_cache(maxsize=256)
def _compiled(pattern: str, position: int) -> Any:
    import regex

    tokens = _portable_tokens(pattern, position)
    spellings = {r"\z": r"\Z", "{": r"\{", "$": "$" if "m" in _flags(pattern) else r"\Z"}
    try:
        return regex.compile("".join(spellings.get(each, each) for each in tokens), regex.ASCII)
    except (regex.error, RecursionError, OverflowError):
        raise CannotTellError from None


def _matches(call: Invocation, pattern: str, text: str, position: int = 0) -> list[Any]:
    """As Go finds them: it passes over an empty match that touches the one before."""
    compiled, found = _compiled(pattern, position), list[Any]()
    # Go folds the case of every letter, and its `\s` leaves out the vertical tab.
    if pattern in _too_slow or ("i" in _flags(pattern) and not (pattern + text).isascii()) or "\v" in text:
        raise CannotTellError
    previous_start, began = None, time.thread_time()
    try:
        for match in compiled.finditer(text, timeout=_SECONDS):
            if previous_start == match.start():
                raise CannotTellError  # After an empty match, Go moves on where Python tries again.
            previous_start = match.start()
            if any(each[1:] and not each[-1] for each in match.allcaptures()):
                raise CannotTellError  # A repeated group that ends on an empty round keeps the one before in Go.
            if match[0] or not found or found[-1].end() != match.start():
                found.append(match)
    except TimeoutError:
        _too_slow.add(pattern)
        raise CannotTellError from None
    finally:
        call.frame.shared.budget.spend(int((time.thread_time() - began) * 1000) * _STEPS_PER_MILLISECOND)
    return found


def _captures(match: Any, origin: Origin) -> Value:
    def text(group: str | None) -> Value:
        return null(origin, types.STRING) if group is None else of(group, origin)

    if match.re.groupindex:
        return of({name: text(group) for name, group in match.groupdict().items()}, origin)
    return of([text(group) for group in match.groups()], origin) if match.re.groups else text(match[0])


@function("regex", "regexall")
def _regex(call: Invocation, pattern: Value, text: Value) -> Value:
    tokens = _portable_tokens(known(pattern).data, 0)
    if "(" in tokens and any(each.startswith("(?") and each.endswith(">") for each in tokens):
        raise CallError("invalid regexp pattern: cannot mix both named and unnamed capture groups")
    found = [_captures(match, call.origin) for match in _matches(call, pattern.data, known(text).data)]
    if call.node.name.endswith("regexall"):
        of_none = types.UNSEEN if _compiled(pattern.data, 0).groups else types.STRING
        return list_value(found[0].type if found else of_none, found, call.origin)
    if not found:
        raise CallError("pattern did not match any part of the given string", 1)
    return found[0]


@function("replace")
def _replace(call: Invocation, *arguments: Value) -> Value:
    text, old, new = (known(each).data for each in arguments)
    if not (len(old) > 1 and old[0] == old[-1] == "/"):
        bounded(text.count(old) * len(new))
        return string(text.replace(old, new), call.origin)
    matches, pieces, at = _matches(call, old[1:-1], text, 1), [], 0
    bounded(len(matches) * len(new) + len(text) * new.count("$"))
    for match in matches:
        pieces += [text[at : match.start()], _expanded(new, match)]
        at = match.end()
    return string("".join([*pieces, text[at:]]), call.origin)


def _expanded(template: str, match: Any) -> str:
    """`$1` and `${name}` stand for groups, and for nothing where there is no such group."""
    groups = {str(number): text for number, text in enumerate([match[0], *match.groups()])} | match.groupdict()
    return _REFERENCE.sub(lambda found: found[1] or groups.get(found[2] or found[3]) or "", template)
