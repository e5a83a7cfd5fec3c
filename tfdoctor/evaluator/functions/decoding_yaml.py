"""Decodes YAML as Terraform does, which is not as PyYAML does: only its parser is used."""

import re
from collections.abc import Iterator
from typing import Any

from tfdoctor.evaluator.functions.decoding import EncodedText, Path, decoder
from tfdoctor.evaluator.functions.definitions import CannotTellError, known, of
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.conversion import convert
from tfdoctor.evaluator.values.value import (
    MAX_DEPTH,
    Key,
    Origin,
    TooLargeError,
    Value,
    hidden,
    object_value,
    string,
    tuple_value,
)

_WORDS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"), True),
    **dict.fromkeys(("n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,10})?")
_DOUBTFUL = re.compile(
    r"[-+]?(?:(?=.*\d)[0-9_]*+\.?[0-9_]*+(?:[eE][-+]?[0-9]+)?|0[xXoObB]\w+|\.inf|\.nan)|\d{4}-\d\d?-\d\d?(?:[T ].*)?",
    re.I,
)
"""Numbers in other notations, and dates, which releases read in different ways."""
_PARSED_OTHERWISE = re.compile(r"\\['/]|^%", re.M)
"""Two escapes and the directives, which only one of Terraform's parser and ours takes."""


@decoder("yamldecode")
def _yaml(source: EncodedText) -> Value:
    import yaml

    if _PARSED_OTHERWISE.search(source.text):
        raise CannotTellError
    events: Iterator[Any] = yaml.parse(source.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    try:
        _, _, first = next(events), next(events), next(events, None)
        value = _Reader(source, events).read(first, ())
        _, after = next(events), next(events)
    except yaml.MarkedYAMLError as error:
        # Terraform's parser is a port of libyaml. It takes `[a:]`, and tabs that PyYAML's own parser refuses.
        if not yaml.__with_libyaml__ or error.problem == "found unexpected ':'":
            raise CannotTellError from None
        line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
        raise source.refusal(f"invalid YAML: {error.problem}", line, column) from None
    except yaml.YAMLError:
        raise CannotTellError from None
    if _kind(after) != "StreamEnd":
        raise source.refusal("only one YAML document can be decoded", after.start_mark.line)
    return value


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


class _Reader:
    def __init__(self, source: EncodedText, events: Iterator[Any]) -> None:
        self._source, self._events = source, events
        self._anchors: dict[str, Value] = {}

    def read(self, event: Any, path: Path, *, in_flow: bool = False) -> Value:
        """The value that starts with this event. `in_flow` says that it stands inside brackets or braces."""
        kind = _kind(event)
        if len(path) > MAX_DEPTH:
            raise TooLargeError
        if kind == "Alias" and event.anchor in self._anchors:
            return self._anchors[event.anchor]
        if kind not in ("Scalar", "SequenceStart", "MappingStart") or event.tag:
            raise CannotTellError
        start, end = event.start_mark, event.end_mark
        length = max(end.column - start.column, 1) if end.line == start.line else 1
        origin = self._source.origin(start.line, start.column, path, length)
        self._anchors.pop(event.anchor, None)
        if kind == "Scalar":
            if in_flow and not event.style and "?" in event.value:
                raise CannotTellError  # Terraform's parser ends the scalar there.
            value = _scalar(event.value, event.style, origin)
        elif kind == "SequenceStart":
            items = (self.read(each, (*path, at), in_flow=event.flow_style) for at, each in enumerate(self._inside()))
            value = tuple_value(list(items), origin)
        else:
            value = object_value(self._entries(path, in_flow=event.flow_style), origin)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _entries(self, path: Path, *, in_flow: bool) -> dict[str, Value]:
        found: dict[str, Value] = {}
        for each in self._inside():
            key = self.read(each, (*path, getattr(each, "value", "")), in_flow=in_flow)
            if key.type.kind not in types.PRIMITIVES or each.anchor:
                raise CannotTellError
            name = Key.of(known(convert(key, types.STRING)))
            value = self.read(next(self._events), (*path, str(name)), in_flow=in_flow)
            if name == "<<" and not isinstance(value.data, dict):
                raise CannotTellError
            found |= value.data if name == "<<" else {name: value}
        return found

    def _inside(self) -> Iterator[Any]:
        while not _kind(event := next(self._events)).endswith("End"):
            yield event


def _scalar(text: str, style: str | None, origin: Origin) -> Value:
    if style in ("|", ">") and _WORDS.get(text, text) is None:
        return hidden(types.STRING, origin.place)  # Terraform makes a null of it.
    if style:
        return string(text, origin)
    if text in _WORDS:
        return of(_WORDS[text], origin)
    if _NUMBER.fullmatch(text) and (amount := numbers.parse(text)) is not None:
        return of(amount, origin)
    return hidden(place=origin.place) if _DOUBTFUL.fullmatch(text) else string(text, origin)
