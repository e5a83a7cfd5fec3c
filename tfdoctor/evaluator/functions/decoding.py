"""Decodes JSON and CSV. When the text is a whole file, each value knows its line in it."""

import csv
import io
import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    function,
    known,
    list_value,
    of,
)
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.value import (
    MAX_DEPTH,
    DataPlace,
    Key,
    Origin,
    TooLargeError,
    Value,
    object_value,
    string,
    tuple_value,
)

Path = tuple[str | int, ...]

_LONGEST_TEXT = 1_000_000
"""A longer one would take most of the budget, and leave the rest of the module unchecked."""
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]|[^\s\[\]{},:"]+')
_CSV_FIELD = r'(?:"(?:[^"]|"")*+"|[^",\r\n]*+)'
_STRICT_CSV = re.compile(rf"{_CSV_FIELD}(?:(?:,|\r?\n){_CSV_FIELD})*+")


class EncodedText:
    """The text that is being decoded."""

    def __init__(self, call: Invocation, text: Value) -> None:
        self.text: str = text.data
        self._call = call
        place = text.origin.place
        self._file = place.location if text.origin.kind == "file" and isinstance(place, DataPlace) else None

    def origin(self, line: int, column: int, path: Path, length: int = 1) -> Origin:
        """`line` and `column` start at 0."""
        if self._file is None:
            return self._call.origin
        place = self._file._replace(line=line + 1, column=column + 1, end_line=line + 1, end_column=column + 1 + length)
        return Origin("written", DataPlace(place, path))

    def refusal(self, complaint: str, line: int, column: int = 0) -> CallError:
        return CallError(
            f"on line {line + 1}: {complaint}", string("", self.origin(line, column, ())) if self._file else 0
        )


def decoder(name: str) -> Callable[[Callable[[EncodedText], Value]], None]:
    def register(decode: Callable[[EncodedText], Value]) -> None:
        @function(name)
        def compute(call: Invocation, text: Value) -> Value:
            shared, place = call.frame.shared, known(text).origin.place
            if len(text.data) > _LONGEST_TEXT:
                shared.budget.exceeded = f"a text to decode has more than {_LONGEST_TEXT:,} characters"
                raise CannotTellError
            key = (name, place.location.path) if text.origin.kind == "file" and place else None
            value: Value | None = shared.parsed.get(key) if key else None
            if value is None:
                shared.budget.spend(len(text.data) // 10)
                if shared.budget.steps <= 0:
                    raise CannotTellError
                value = decode(EncodedText(call, text))
                if key:
                    shared.parsed[key] = value
            return value

    return register


@decoder("jsondecode")
def _json(source: EncodedText) -> Value:
    text = source.text
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Extra data"):
            raise CannotTellError from None
        raise source.refusal(f"invalid JSON: {error.msg.lower()}", error.lineno - 1, error.colno - 1) from None
    except ValueError:
        raise CannotTellError from None
    line_starts = [0, *(each.end() for each in re.finditer("\n", text))]

    def origin(token: re.Match[str], path: Path) -> Origin:
        line = bisect_right(line_starts, token.start()) - 1
        return source.origin(line, token.start() - line_starts[line], path, len(token[0]))

    def read(token: re.Match[str], path: Path) -> Value:
        if len(path) > MAX_DEPTH:
            raise TooLargeError
        if token[0] == "[":
            return tuple_value([read(each, (*path, at)) for at, each in enumerate(until("]"))], origin(token, path))
        if token[0] == "{":
            entries: dict[str, Value] = {}
            for each in until("}"):
                key = Key.of(read(each, (*path, json.loads(each[0]))))
                if key in entries:
                    raise CannotTellError
                entries[key] = read(next(tokens), (*path, str(key)))
            return object_value(entries, origin(token, path))
        data = json.loads(token[0]) if token[0][0] in '"tfn' else numbers.parse(token[0])
        if data is None and token[0] != "null":
            raise CannotTellError
        return of(data, origin(token, path))

    def until(closing: str) -> Iterator[re.Match[str]]:
        while (token := next(tokens))[0] != closing:
            yield token

    tokens = _JSON_TOKEN.finditer(text)
    return read(next(tokens), ())


@decoder("csvdecode")
def _csv(source: EncodedText) -> Value:
    if not _STRICT_CSV.fullmatch(source.text):
        raise CannotTellError  # Go refuses a stray quote that Python takes.
    reader = csv.reader(io.StringIO(source.text.replace("\r\n", "\n")), strict=True)
    try:
        rows = [(reader.line_num - 1 - "".join(row).count("\n"), row) for row in reader if row]
    except csv.Error:
        raise CannotTellError from None
    if not rows or len(set(rows[0][1])) < len(rows[0][1]):
        raise CannotTellError
    (header_line, header), records = rows[0], []
    names = [Key.of(string(name, source.origin(header_line, 0, (name,)))) for name in header]
    for at, (line, row) in enumerate(rows[1:]):
        if len(row) != len(header):
            raise source.refusal(f"wrong number of fields: {len(row)}, where the header has {len(header)}", line)
        cells: dict[str, Value] = {
            name: string(cell, source.origin(line, 0, (at, str(name)))) for name, cell in zip(names, row, strict=True)
        }
        records.append(object_value(cells, source.origin(line, 0, (at,))))
    row_type = types.object_of(dict.fromkeys(names, types.STRING))
    return list_value(row_type, records, source.origin(header_line, 0, ()))
