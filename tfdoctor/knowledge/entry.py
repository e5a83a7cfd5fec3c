"""An entry as plain data. docs/entries.md describes each key."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tfdoctor.knowledge import patterns
from tfdoctor.knowledge.conditions import Condition, Conditions, read_conditions
from tfdoctor.knowledge.literals import Need
from tfdoctor.model import Confidence, Safety

FORMAT_VERSION = 1
TRACE_AREA = "trace/"
"""Its entries are chosen by what evaluation finds, not by a message: see diagnosis/tracing.py."""
RANKS = ("specific", "family", "fallback")

Data = Mapping[str, Any]


class FixTemplate(NamedTuple):
    description: str
    safety: Safety
    commands: tuple[str, ...]
    hcl: str | None
    edit: str | None
    arguments: Mapping[str, str]
    when: Conditions
    unless: Conditions


class CauseTemplate(NamedTuple):
    id: str
    confidence: Confidence
    title: str
    explanation: str
    evidence: tuple[str, ...]
    references: tuple[str, ...]
    fixes: tuple[FixTemplate, ...]
    when: Conditions
    unless: Conditions
    needs: Sequence[tuple[str, Need]]
    """Literals without which `when` fails, by field. The index adds them, for patterns that are slow to compile."""


class Root(NamedTuple):
    """A kind of error that an entry's error only follows from."""

    entry: str | None
    same: tuple[tuple[str, str], ...]
    """Pairs of this error's field and the root's field, which must be equal."""


class Entry(NamedTuple):
    id: str
    title: str
    aliases: tuple[str, ...]
    alternatives: tuple[Conditions, ...]
    unless: Conditions
    rank: str
    overrides: tuple[str, ...]
    unmarked: bool
    capture: tuple[str, ...]
    place: Mapping[str, str]
    follows: tuple[Root, ...]
    causes: tuple[CauseTemplate, ...]

    def beats(self, other_id: str) -> bool:
        """Whether `overrides` names that entry."""
        return other_id != self.id and any(names(pattern, other_id) for pattern in self.overrides)

    def conditions(self) -> Iterator[Condition]:
        """Every condition, wherever it stands."""
        for alternative in self.alternatives:
            yield from alternative
        yield from self.unless
        for cause in self.causes:
            yield from cause.when + cause.unless
            for fix in cause.fixes:
                yield from fix.when + fix.unless


def names(pattern: str, entry_id: str) -> bool:
    is_plain = pattern.replace("/", "").replace("-", "").isalnum()
    return pattern == entry_id or (not is_plain and patterns.compiled(pattern).fullmatch(entry_id) is not None)


def listed(value: Any) -> list[Any]:
    """A key that takes one item or a list of them, as a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def read_entry(entry_id: str, data: Data) -> Entry:
    """`data` has passed the JSON Schema."""
    return Entry(
        id=entry_id,
        title=data["title"],
        aliases=tuple(listed(data.get("aliases"))),
        alternatives=tuple(map(read_conditions, listed(data["match"]))),
        unless=read_conditions(data.get("unless")),
        rank=data.get("rank", "specific"),
        overrides=tuple(listed(data.get("overrides"))),
        unmarked=data.get("unmarked", False),
        capture=tuple(listed(data.get("capture"))),
        place=data.get("place", {}),
        follows=tuple(_root(root) for root in listed(data.get("follows"))),
        causes=tuple(_cause(cause, listed(data.get("references"))) for cause in data["causes"]),
    )


def _root(data: Data) -> Root:
    pairs = (name.partition("=") for name in data.get("same", ()))
    return Root(data.get("entry"), tuple((own, other or own) for own, _, other in pairs))


def _cause(data: Data, shared_references: list[str]) -> CauseTemplate:
    return CauseTemplate(
        id=data["id"],
        confidence=data.get("confidence", "likely"),
        title=data["title"],
        explanation=data["explanation"],
        evidence=tuple(listed(data.get("evidence"))),
        references=tuple(dict.fromkeys(listed(data.get("references")) + shared_references)),
        fixes=tuple(_fix(fix) for fix in data.get("fixes", ())),
        when=read_conditions(data.get("when")),
        unless=read_conditions(data.get("unless")),
        needs=data.get("needs", ()),
    )


def _fix(data: Data) -> FixTemplate:
    return FixTemplate(
        description=data["description"],
        safety=data.get("safety", "review"),
        commands=tuple(listed(data.get("commands"))),
        hcl=data.get("hcl"),
        edit=data.get("edit"),
        arguments={name: str(value) for name, value in data.get("with", {}).items()},
        when=read_conditions(data.get("when")),
        unless=read_conditions(data.get("unless")),
    )
