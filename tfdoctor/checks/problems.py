"""Short ways for a rule to raise a problem, and the problems that several rules raise."""

from collections.abc import Iterator

from tfdoctor.hcl import Attribute, Block, Node
from tfdoctor.model import Location, Problem, Related, Severity


def problem(summary: str, detail: str, at: Node | Location, *related: Related, severity: Severity = "error") -> Problem:
    """`summary` is the engine's own, by which an entry finds it. A block is named by its header."""
    return Problem(summary, detail, severity, location=place(at), related=related)


def repeated(summary: str, start: str, second: Node, first: Node, severity: Severity = "error") -> Problem:
    """For something that may be given once. `start` is the detail, up to the ` at FILE:LINE` of the first."""
    earlier = place(first)
    detail = f"{start} at {earlier.reported_path}:{earlier.line},{earlier.column}."
    return problem(summary, detail, second, Related("first given here", earlier), severity=severity)


def not_static(at: Node) -> Problem:
    """For an expression where the engine reads an address, as in `depends_on` or a `moved` block."""
    detail = "A single static variable reference is required: only attribute access and indexing with constant keys."
    return problem("Invalid expression", detail, at)


def constant_condition(rule: Block) -> Iterator[Problem]:
    """For a `precondition`, `postcondition` or `assert` block whose condition refers to nothing."""
    condition = rule.attributes.get("condition")
    if condition and not condition.references:
        detail = "The condition expression must refer to at least one object from elsewhere in the configuration."
        yield problem(f"Invalid {rule.type} expression", detail, condition.value)


def place(at: Node | Location) -> Location:
    if isinstance(at, Block):
        return at.header_location
    if isinstance(at, Attribute):
        return at.name_location
    return at.location if isinstance(at, Node) else at
