"""Functions that write values as text: `format`, `formatlist` and `jsonencode`."""

import json
import re
from collections.abc import Sequence

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    function,
    known,
    list_value,
    whole,
)
from tfdoctor.evaluator.functions.strings import bounded, simple
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.value import Value, string

_VERB = re.compile(
    r"%(?:(?P<flag>[0-])?(?P<width>[1-9]\d?)?(?:\[(?P<index>[1-9]\d?)\])?(?P<verb>[sdvqt])|%|(?P<other>))"
)
_VERB_TYPES = {"s": types.STRING, "q": types.STRING, "d": types.NUMBER, "t": types.BOOL}


@function("jsonencode")
def _jsonencode(call: Invocation, value: Value) -> Value:
    return string(json_text(whole(value)), call.origin)


def json_text(value: Value) -> str:
    data = value.data
    if isinstance(data, dict):
        return "{" + ",".join(f"{_quoted(name)}:{json_text(data[name])}" for name in sorted(data)) + "}"
    if isinstance(data, list):
        return f"[{','.join(map(json_text, data))}]"
    if value.type.kind == "number" and data is not None:
        return known(convert(value, types.STRING)).data  # type: ignore[no-any-return]
    return _quoted(data) if isinstance(data, str) else json.dumps(data)


def _quoted(text: str) -> str:
    """Go also escapes what could end a script in HTML."""
    return re.sub("[<>&\u2028\u2029]", lambda each: f"\\u{ord(each[0]):04x}", json.dumps(text, ensure_ascii=False))


@function("format")
def _format(call: Invocation, template: Value, *arguments: Value) -> Value:
    return string(_formatted(known(template).data, arguments), call.origin)


@function("formatlist")
def _formatlist(call: Invocation, template: Value, *arguments: Value) -> Value:
    columns = [each.elements() if isinstance(known(each).data, list) else None for each in arguments]
    lengths = {len(column) for column in columns if column is not None}
    if len(lengths) > 1:
        raise CallError("the lists must all have the same length", len(arguments))
    rows = [
        [each if column is None else column[at] for each, column in zip(arguments, columns, strict=True)]
        for at in range(lengths.pop() if lengths else 1)
    ]
    bounded(len(rows) * sum(each.size * 50 for each in (template, *arguments) if not isinstance(each.data, list)))
    texts = [string(_formatted(known(template).data, row), call.decided_by(template, *row)) for row in rows]
    return list_value(types.STRING, texts, call.origin)


def _formatted(template: str, arguments: Sequence[Value]) -> str:
    verbs = [each for each in _VERB.finditer(template) if each[0] != "%%"]
    if any(each["other"] is not None for each in verbs):
        raise CannotTellError
    positions: list[int] = []
    for verb in verbs:
        positions.append(int(verb["index"]) - 1 if verb["index"] else positions[-1] + 1 if positions else 0)
    needed = max(positions, default=-1) + 1
    if needed != len(arguments):
        many = "not enough" if needed > len(arguments) else "too many"
        raise CallError(
            f"{many} arguments: the format uses {needed}, and {len(arguments)} are given", kind="argument-count"
        )
    bounded(sum(arguments[at].size * 50 for at in positions) // 2)
    texts = iter([_one(verb, whole(arguments[at])) for verb, at in zip(verbs, positions, strict=True)])
    return _VERB.sub(lambda each: "%" if each[0] == "%%" else next(texts), template)


def _one(verb: re.Match[str], value: Value) -> str:
    letter = verb["verb"]
    if letter == "v":
        if (
            value.type.kind == "number"
            and not value.is_null
            and not (value.data.denominator == 1 and abs(value.data) < 10**6)
        ):
            raise CannotTellError
        text: str = value.data if isinstance(value.data, str) else json_text(value)
    elif value.is_null:
        raise CallError(f'unsupported value for "%{letter}": null value cannot be formatted', value, "null")
    else:
        try:
            converted = known(convert(value, _VERB_TYPES[letter]))
        except MismatchError as error:
            raise CallError(f'unsupported value for "%{letter}": {error}', value, "wrong-type") from None
        if letter == "d" and converted.data.denominator != 1:
            raise CallError('unsupported value for "%d": an integer is required', value)
        text = converted.data if letter == "s" else json_text(converted)
    width = int(verb["width"] or 0)
    if not width:
        return text
    if letter == "t":
        raise CannotTellError
    text = simple(text)
    if verb["flag"] == "0":
        return text.zfill(width) if letter == "d" else text.rjust(width, "0")
    return text.ljust(width) if verb["flag"] else text.rjust(width)
