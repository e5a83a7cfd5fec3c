"""The user's own expressions, for advice that is ready to paste. They come from the source, or else from the log.

Each is one short line that parses, in parentheses where an operator or a step beside it would otherwise split it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.secrets import marks
from tfdoctor.hcl import (
    Attribute,
    Call,
    Conditional,
    Expression,
    File,
    Literal,
    Node,
    Operation,
    Reference,
    Step,
    Traversal,
)
from tfdoctor.model import Location, find_fact
from tfdoctor.workspace.names import is_values

INPUTS = {"function": "The function that failed"}
BUILDS_ON = ("trace",)
FIELDS = {
    "value": "The value of the argument that fails",
    "for_each": "That of the nearest `for_each`",
    "items": "The same, without a `toset()` or `tolist()` around it",
    "set_of": "The same, but only if there is a `toset()` around it",
    "switch": "For a block with `count = CONDITION ? 1 : 0`, the condition",
    "label": "The label of the `dynamic` block",
    "first_argument": "Of the call that fails",
    "second_argument": "Of that call",
    "last_argument": "Of that call",
    "failing": "The whole reference that fails",
    "indexed": "What stands before the index that fails",
    "index": "What stands in its brackets",
    "splatted": "What stands before the splat",
    "condition": "That of the conditional that fails",
    "then": "Its first result",
    "otherwise": "Its second",
}

N = TypeVar("N", bound=Node)

_LONGEST = 100


def gather(case: Case, function: str | None, trace: Evidence) -> Evidence:
    site = case.site
    attribute = site.attribute if site else _quoted_argument(case)
    marked = _failing_place(trace) or (site.location if site else None)
    blocks = site.blocks if site else ()
    values = [each.value("for_each") for each in blocks[::-1]]
    for_each = attribute.value if attribute and attribute.name == "for_each" else next(filter(None, values), None)
    count = blocks[0].value("count") if blocks else attribute.value if attribute and attribute.name == "count" else None
    found: dict[str, Expression | None] = {"for_each": for_each, "items": _items(for_each), "switch": _switch(count)}
    if for_each and getattr(for_each.unwrapped, "name", None) == "toset" and found["items"] is not for_each:
        found["set_of"] = found["items"]
    fields = {"label": next((each.name for each in blocks[::-1] if each.type == "dynamic"), None)}
    if attribute:
        found["value"] = attribute.value
        calls = [each for each in attribute.find(Call) if each.arguments and function in (None, each.name)]
        if case.problem.summary == "Invalid function argument":  # What is marked is the argument, which may be a call.
            calls = [each for each in calls if each.location != marked or not isinstance(each.parent, Call)]
        if call := _meant(calls, marked):
            first, second, *_ = *call.arguments, None
            found |= {"first_argument": first, "second_argument": second, "last_argument": call.arguments[-1]}
        if choice := _meant(attribute.find(Conditional), marked):
            found |= {"condition": choice.condition, "then": choice.then, "otherwise": choice.otherwise}
        found["failing"] = _meant(
            [each for each in attribute.find(Expression) if isinstance(each, Reference | Traversal)], marked
        )
        steps = attribute.find(Step)
        if index := _meant([each for each in steps if each.kind == "index"], marked):
            found["index"], fields["indexed"] = index.key, _before(case, index)
        if splat := _meant([each for each in steps if each.kind == "splat"], marked):
            fields["splatted"] = _before(case, splat)
    return Evidence(
        fields | {name: _text(each) for name, each in found.items() if each and not _holds_secret(case, each)}
    )


def _holds_secret(case: Case, node: Node) -> bool:
    """Cut off from the name that it is given to, a secret would not be recognised and masked."""
    if b'"' not in node.segment.data[node.start : node.end]:
        return False
    module = case.site.module if case.site else case.working_module.as_run
    start = len(node.segment.data[: node.start].decode(errors="ignore"))
    values = marks.read(node.segment.data.decode(errors="ignore"))
    inside = (each for each in values if start <= each.start < start + len(node.text))
    return any(is_values(node.file.name) or marks.of(module).is_secret(each, node.file.name) for each in inside)


def _failing_place(evidence: Evidence) -> Location | None:
    """A log without colours gives only the line, but evaluation knows which part of it fails."""
    if not evidence.facts:
        return None
    from tfdoctor.semantics.tracing.trace import Trace

    trace = find_fact(evidence.facts, Trace)
    return trace.failure.node.location if trace and trace.failure else None


def _quoted_argument(case: Case) -> Attribute | None:
    """The argument in the lines that the log quotes, if they hold all of it."""
    lines = case.problem.snippet.lines if case.problem.snippet else ()
    file = File(Path("quoted.tf"), "", "".join(f"{text}\n" for _, text in lines).encode(errors="replace"))
    attributes = file.all_attributes if lines and not file.broken else ()
    return attributes[0] if len(attributes) == 1 else None


def _meant(nodes: Sequence[N], marked: Location | None) -> N | None:
    """The only one, or else the innermost that holds all of the marked place."""
    if len(nodes) == 1 or not nodes or marked is None:
        return nodes[0] if len(nodes) == 1 else None
    file = nodes[0].file
    if file.path != marked.path:
        return None
    start, end = file.span(marked)
    around = [each for each in nodes if (span := file.span(each.location))[0] <= start and end <= span[1]]
    return around[-1] if around else None


def _items(value: Expression | None) -> Expression | None:
    inner = value.unwrapped if value else None
    is_cast = isinstance(inner, Call) and inner.name in ("toset", "tolist") and len(inner.arguments) == 1
    return inner.arguments[0] if is_cast and isinstance(inner, Call) and not inner.expanded else value


def _switch(count: Expression | None) -> Expression | None:
    choice = count.unwrapped if count else None
    if not isinstance(choice, Conditional):
        return None
    results = [each.text for each in (choice.then, choice.otherwise) if isinstance(each, Literal)]
    return choice.condition if results == ["1", "0"] else None


def _before(case: Case, step: Step) -> str | None:
    whole = step.parent
    if not isinstance(whole, Reference | Traversal) or _holds_secret(case, whole):
        return None
    return _if_short(whole.segment.data[whole.start : step.start].decode(errors="ignore"))


def _text(expression: Expression) -> str | None:
    inner = expression.unwrapped
    if inner.segment.broken or (inner.file.is_json and inner is expression):
        return None
    return _if_short(f"({inner.text})" if isinstance(inner, Conditional | Operation) else inner.text)


def _if_short(text: str) -> str | None:
    """Prose is put on one line with single spaces, and has its code in backticks."""
    return text if len(text) <= _LONGEST and text.isprintable() and "`" not in text and "  " not in text else None
