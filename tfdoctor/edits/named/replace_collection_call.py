"""Turn the argument's `list(a, b)` into `tolist([a, b])`, and its `map(k, v)` into `tomap({k = v})`."""

from collections.abc import Iterator

from tfdoctor.edits.rewriting.templates import needs_brackets
from tfdoctor.hcl import Call, Expression, Literal, Node, Parentheses, Template
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    if site.attribute is None or site.file.is_json:
        return
    # Nested calls go together, because the engine reports only the innermost.
    calls = [call for call in site.attribute.calls if call.name in ("list", "map")]
    if all(map(_is_convertible, calls)):
        for call in calls:
            yield from _converted(call)


def _gap(before: Node, after: Node) -> str:
    return before.segment.data[before.end : after.start].decode()


def _is_convertible(call: Call) -> bool:
    """Between braces, unlike parentheses, a line end closes an item."""
    if call.expanded or call.name == "list":
        return not call.expanded
    keys, values = call.arguments[::2], call.arguments[1::2]
    return (
        len(keys) == len(values)
        and all(_gap(key, value).strip() == "," for key, value in zip(keys, values, strict=True))
        and all(_gap(value, key).lstrip(" ").startswith(",") for value, key in zip(values, keys[1:], strict=False))
        and not any(inner.name in ("list", "map") for key in keys for inner in key.find(Call))
        and not any(map(needs_brackets, values))
        and not any(isinstance(value, Template) and value.heredoc for value in values)
    )


def _converted(call: Call) -> Iterator[Edit]:
    at = call.segment.location
    opening, closing = ("tolist([", "])") if call.name == "list" else ("tomap({", "})")
    start = call.segment.data.index(b"(", call.start) + 1
    keys = call.arguments[::2] if call.name == "map" else ()
    yield Edit(at(call.start, start), opening)
    one_per_line = len({key.location.line for key in keys}) == len(keys) > 1
    width = max((len(_key(key)) for key in keys), default=1) if one_per_line else 1
    for key, value in zip(keys, call.arguments[1::2], strict=False):
        yield Edit(at(key.start, value.start), f"{_key(key):{width}} = ")
    yield Edit(at(call.end - 1, call.end), closing)


def _key(key: Expression) -> str:
    """A computed key needs parentheses."""
    return key.text if isinstance(key, Literal | Template | Parentheses) else f"({key.text})"
