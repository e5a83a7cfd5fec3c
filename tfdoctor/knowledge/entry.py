"""An entry as plain data. docs/entries.md describes each key."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tfdoctor.knowledge import patterns
from tfdoctor.knowledge.conditions import Condition, Conditions, read_conditions
from tfdoctor.model import Confidence, Safety

FORMAT_VERSION = 1
TRACE_AREA = "trace/"
"""Its entries are chosen by what evaluation finds, not by a message: see diagnosis/tracing.py."""
RANKS = ("specific", "family", "fallback")

Data = Mapping[str, Any]


class FixTemplate(NamedTuple):
    """A fix as the entry wrote it, with its placeholders unfilled."""

    description: str
    safety: Safety
    commands: tuple[str, ...]
    hcl: str | None
    edit: str | None
    arguments: Mapping[str, str]
    when: Conditions
    unless: Conditions
    before: Mapping[str, str] = {}
    """By engine, the first release to which it does not apply."""


class CauseTemplate(NamedTuple):
    """A cause as the entry wrote it, with its placeholders unfilled."""

    id: str
    confidence: Confidence
    title: str
    explanation: str
    evidence: tuple[str, ...]
    references: tuple[str, ...]
    fixes: tuple[FixTemplate, ...]
    when: Conditions
    unless: Conditions
    alternatives: tuple[Conditions, ...]
    """Of its own `match`. If it has any, the cause applies only where one of them holds."""
    before: Mapping[str, str] = {}
    """By engine, the first release to which it does not apply."""


class Root(NamedTuple):
    """An item of `follows`: a kind of error of which this entry's error is only a consequence."""

    entry: str | None
    same: tuple[tuple[str, str], ...]
    """Pairs of this error's field and the root's field, which must be equal."""


class Entry(NamedTuple):
    id: str
    title: str
    aliases: tuple[str, ...]
    own_alternatives: tuple[Conditions, ...]
    """Of the `match` at the top of the file."""
    unless: Conditions
    rank: str
    overrides: tuple[str, ...]
    unmarked: bool
    capture: tuple[str, ...]
    place: Mapping[str, str]
    follows: tuple[Root, ...]
    causes: tuple[CauseTemplate, ...]

    @property
    def alternatives(self) -> tuple[Conditions, ...]:
        """Every way to recognise the error: the entry's own, then those of its causes."""
        of_causes = (alternative for cause in self.causes for alternative in cause.alternatives)
        return tuple(dict.fromkeys((*self.own_alternatives, *of_causes)))

    def beats(self, other_id: str) -> bool:
        """Whether `overrides` names that entry."""
        return other_id != self.id and any(covers_id(pattern, other_id) for pattern in self.overrides)

    def conditions(self) -> Iterator[Condition]:
        """Every condition, wherever it stands."""
        for alternative in self.alternatives:
            yield from alternative
        yield from self.unless
        for cause in self.causes:
            yield from cause.when + cause.unless
            for fix in cause.fixes:
                yield from fix.when + fix.unless


def covers_id(pattern: str, entry_id: str) -> bool:
    """Whether an id or a pattern under `overrides`, such as `aws/.*`, stands for this entry."""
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
        own_alternatives=_alternatives(data),
        unless=read_conditions(data.get("unless")),
        rank=data.get("rank", "specific"),
        overrides=tuple(listed(data.get("overrides"))),
        unmarked=data.get("unmarked", False),
        capture=tuple(listed(data.get("capture"))),
        place=data.get("place", {}),
        follows=tuple(_root(root) for root in listed(data.get("follows"))),
        causes=tuple(_cause(cause, listed(data.get("references"))) for cause in data["causes"]),
    )


def _alternatives(holder: Data) -> tuple[Conditions, ...]:
    return tuple(map(read_conditions, listed(holder.get("match"))))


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
        alternatives=_alternatives(data),
        before=data.get("before", {}),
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
        before=data.get("before", {}),
    )
