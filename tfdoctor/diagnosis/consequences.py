"""Links an error that only follows from another to its root."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tfdoctor.diagnosis.fields import Fields
from tfdoctor.knowledge import patterns
from tfdoctor.knowledge.entry import Root
from tfdoctor.model import Finding


class Diagnosed(NamedTuple):
    finding: Finding
    fields: Fields
    roots: tuple[Root, ...] = ()
    """The errors that it may follow from, according to its entry."""


def link(diagnosed: Sequence[Diagnosed]) -> tuple[Finding, ...]:
    """The findings, each follower with the index and the causes of its root."""
    candidates: dict[tuple[Root, str | None], dict[Hashable, int]] = {}
    parents: dict[int, int] = {}
    for index, each in enumerate(diagnosed):
        for root in (root for root in each.roots if _may_follow(each.finding, root)):
            wanted = (root, each.finding.entry)
            if wanted not in candidates:
                candidates[wanted] = _candidates(diagnosed, *wanted)
            key = _key(each, root, [own for own, _ in root.same])
            parent = candidates[wanted].get(key) if key else None
            if parent is not None and _top(parent, parents) != index:
                parents[index] = parent
                break
    findings = [each.finding for each in diagnosed]
    for index in parents:
        top = _top(index, parents)
        findings[index] = findings[index]._replace(follows=top, causes=findings[top].causes or findings[index].causes)
    return tuple(findings)


def _may_follow(finding: Finding, root: Root) -> bool:
    """A check has no run that stops at its first error, so only a shared place or name ties two of its findings.

    A shared file does not: a check parses each block apart, and leaves out what only echoes a syntax error.
    """
    return finding.run is not None or any(own != "file" for own, _ in root.same)


def _candidates(diagnosed: Sequence[Diagnosed], root: Root, follower: str | None) -> dict[Hashable, int]:
    """The first error that fits `root` under each key. One that cannot itself be a follower is preferred."""
    found: dict[Hashable, int] = {}
    for index, each in sorted(enumerate(diagnosed), key=lambda item: bool(item[1].roots)):
        entry = each.finding.entry
        fits = root.entry is None or (entry is not None and patterns.compiled(root.entry).fullmatch(entry))
        if fits and entry != follower and each.finding.severity == "error":
            found.setdefault(_key(each, root, [other for _, other in root.same]), index)
    return found


def _key(each: Diagnosed, root: Root, fields: list[str]) -> Hashable:
    """What a follower and its root must agree on. None when one of the fields has no value."""
    values = [each.fields.get(field) for field in fields]
    run = each.fields.case.run
    # Terragrunt reports one unit's failure partly under that unit and partly under its own name.
    scope = ("log", run.log) if run and run.under_terragrunt and root.entry and not fields else each.finding.run
    return None if None in values else (scope, *values)


def _top(index: int, parents: dict[int, int]) -> int:
    """The error at the start of a chain of consequences."""
    while index in parents:
        index = parents[index]
    return index
