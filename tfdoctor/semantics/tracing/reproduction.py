"""Finds the failure that a log reports by evaluating the configuration. The log is the judge.

A failure counts only if it is on the log's line, of the log's kind, in the log's instance, and agrees with each value
that the log quotes.
"""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tfdoctor.address import KEY
from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Block, Call, Node, Reference, Step, template_text
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.imports import NO_TARGET
from tfdoctor.workspace import Site

_NO_IMPORT_TARGET = (NO_TARGET, "Import block target does not exist")
_ALIKE = (
    _NO_IMPORT_TARGET,
    ("Invalid function argument", "Error in function call"),
    ("Invalid index", "Missing map element", "Unsupported attribute"),
    ("Invalid operand", "Operation failed"),
    ("Invalid for_each argument", "Invalid for_each set argument"),
    ("Invalid value for input variable", "Invalid value for module argument", "Required variable not set"),
    ("Missing required argument", "Missing Configuration for Required Attribute"),
    ("Invalid count argument", "Incorrect value type"),
    ("Variables not allowed", "Invalid expression", "Invalid value for input variable"),
)
"""Summaries that releases, or we, use for one failure."""
_STATEMENT = re.compile(r"(?P<subject>[A-Za-z_].*?) (?:is|has|will be) (?P<description>.+)")
_COLLECTION = re.compile(
    r"(?:an? )?(?P<empty>empty )?(?P<kind>tuple|list|set|map|object)\b(?:.* with (?P<size>\d+|no) )?"
)


class Reported(NamedTuple):
    """What the log says of the failure."""

    site: Site
    summary: str
    detail: str
    address: str | None
    statements: Sequence[str]
    """Such as `var.zones is list of string with 2 elements`."""


class Match(NamedTuple):
    failure: Failure
    confirmations: int
    """How many of the log's values were compared and found equal."""


def in_evaluation(evaluation: Evaluation, reported: Reported) -> Iterator[Match]:
    """Evaluates only what stands on the reported line, in each instance of its module."""
    site = reported.site
    if reported.summary in _NO_IMPORT_TARGET or (site.top and site.top.type == "import"):
        evaluation.evaluate_imports()
    module = site.module if any(file is site.file for file in site.module.files) else evaluation.root.module
    for instance in evaluation.instances(module):
        for declared in _declarations(site, evaluation):
            evaluation.evaluate(instance, declared)
    yield from among(evaluation.failures, reported)


def _declarations(site: Site, evaluation: Evaluation) -> list[Block | Attribute]:
    if site.top is None:  # A line in a file of values.
        variable = evaluation.root.module.variables.get(site.attribute.name) if site.attribute else None
        return [variable] if variable else []
    return [site.attribute] if site.top.type == "locals" and site.attribute else [site.top]


def among(failures: Sequence[Failure], reported: Reported) -> Iterator[Match]:
    for failure in failures:
        if _is_same(failure, reported) and (confirmations := _agreement(failure, reported)) is not None:
            yield Match(failure, confirmations)


def _is_same(failure: Failure, reported: Reported) -> bool:
    summaries = {reported.summary}.union(*(alike for alike in _ALIKE if reported.summary in alike))
    if failure.summary not in summaries or not _is_at(failure, reported.site):
        return False
    if failure.address and not (
        may_be(failure.address, reported.address) or may_be(reported.address or "", failure.address)
    ):
        return False
    if failure.summary == NO_TARGET:  # Only the key tells one import from another.
        return failure.other is not None and f'["{failure.other.data}"]' in reported.detail
    called = re.search(r'(?:function "|while calling )([\w:]+)', " ".join([*reported.statements, reported.detail]))
    own = failure.node.name if failure.inner and isinstance(failure.node, Call) else failure.function
    if called and own and called[1].removeprefix("core::") != own.removeprefix("core::"):
        return False
    # One summary covers a null, an unknown and a wrong type, which only the detail tells apart.
    says_unknown = bool(re.search(r"until apply|only after apply", reported.detail))
    says_null = bool(re.search(r"(?:not be|is|contain) null", reported.detail))
    is_about_value = failure.kind not in ("validation", "precondition", "sensitive")
    return not is_about_value or (says_unknown == (failure.kind == "unknown") and says_null <= (failure.kind == "null"))


def _is_at(failure: Failure, site: Site) -> bool:
    """Releases differ on whether a variable's fault is shown where it is given or where it is declared."""
    line = site.location.line
    places: list[Node] = [failure.node, *failure.node.ancestors()][: 2 if isinstance(failure.node, Step) else 1]
    for node in (*places, *filter(None, [failure.rule and (failure.rule.parent or failure.rule)])):
        where = node.location
        last = where.line if isinstance(node, Block) else where.end_line or where.line
        if node.file is site.file and where.line <= line <= last:
            return True
    # A provider names the block, not the argument that is null. An import's error names a block or nothing.
    is_inside = any(each is site.top for each in failure.node.ancestors())
    return failure.summary == NO_TARGET or (failure.summary == "Missing required argument" and is_inside)


def may_be(own: str, reported: str | None) -> bool:
    """Whether a log's address may mean this instance. It may lack the keys, or name only the module call."""
    if reported is None or own == reported:
        return True
    return (
        own.startswith((f"{reported}.", f"{reported}["))
        or own.endswith(f".{reported}")
        or re.sub(KEY, "", own) == reported
    )


def _agreement(failure: Failure, reported: Reported) -> int | None:
    """None if a value that the log quotes differs from ours."""
    holder = failure.rule or failure.node.enclosing(Attribute) or failure.node
    references = {"".join(each.text.split()): each for each in holder.find(Reference)}
    confirmations = 0
    for statement in filter(None, map(_STATEMENT.fullmatch, reported.statements)):
        value = _value_of(statement["subject"], references, failure)
        agrees = _describes(statement["description"], value) if value else None
        if agrees is False:
            return None
        confirmations += bool(agrees)
    if failure.kind in ("duplicate-key", "missing-key") and (
        key := re.search(r'(?:the key|named) "(.*?)"', reported.detail)
    ):
        own = failure.value if failure.kind == "duplicate-key" else failure.other
        if own and own.known and not own.marks:
            return confirmations + 1 if own.data == key[1] else None
    return confirmations


def _value_of(subject: str, references: dict[str, Reference], failure: Failure) -> Value | None:
    """The log may quote only the start of a reference: `var.zones` for `var.zones[count.index]`."""
    for text, reference in references.items():
        if failure.moment and text.startswith(subject) and text[len(subject) : len(subject) + 1] in ("", ".", "["):
            return failure.moment.start_of(
                reference, sum(step.end - reference.start <= len(subject.encode()) for step in reference.steps)
            )
    return None


def _describes(description: str, value: Value) -> bool | None:
    """None where that cannot be told."""
    if not value.known or "sensitive" in description or "after apply" in description:
        return None
    if description == "null" or value.is_null:
        return (description == "null") == value.is_null
    if description.startswith('"') and description.endswith('"'):
        is_masked = "REDACTED" in description or "***" in description
        return None if is_masked else value.data == template_text.unescape(description[1:-1])
    if description in ("true", "false"):
        return value.data is (description == "true")
    if (amount := numbers.parse(description)) is not None:
        return value.type.kind == "number" and math.isclose(value.data, amount)
    found = _COLLECTION.match(description)
    if not found or value.type.kind == "record":
        return None
    if value.type.kind in types.PRIMITIVES:
        return False
    size = 0 if found["empty"] or found["size"] == "no" else int(found["size"]) if found["size"] else None
    return None if size is None else size == len(value.data)
