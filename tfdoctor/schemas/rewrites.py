"""How code for an older release of a provider is written for a newer one. docs/upgrades.md describes the YAML."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from tfdoctor.versions import Version

FLATTEN = "."
"""As the `to` of a block: its settings go to the block around it."""


class Split(NamedTuple):
    """The resource of its own that a setting moves to."""

    type: str
    start: str = ""
    """The HCL that it starts with, in which `self` is the resource that the setting leaves."""
    overwrites: bool = False
    """Creating it only writes the same setting again, so it can do without an import."""
    after: str = ""
    """The type of another such resource, which must be made first."""
    leave: str = ""
    """HCL that takes the setting's place in the old resource."""
    beside: str = ""
    """A top-level block that the new resource reads. `NAME` stands for the resource's name."""


class Rewrite(NamedTuple):
    """What became of one argument, block, attribute or type. Each field is the YAML key of that name."""

    when: Mapping[str, str] = {}
    unless: Mapping[str, str] = {}
    since: Version | None = None
    note: str = ""
    use: tuple[str, ...] = ()
    to: str = ""
    value: str = ""
    values: Mapping[str, str] = {}
    write: str = ""
    only_if: str = ""
    remove: bool = False
    default: str = ""
    add: str = ""
    read: str = ""
    inside: Mapping[str, tuple["Rewrite", ...]] = {}
    split: Split | None = None
    moved: bool = False
    import_id: str = ""

    @property
    def is_rename(self) -> bool:
        """Only the name of an argument or block changes."""
        plain = Rewrite(to=self.to, since=self.since, note=self.note)
        return self == plain and re.fullmatch(r"\w+", self.to) is not None

    @property
    def flattens(self) -> bool:
        return self.to == FLATTEN

    @property
    def keeps_value(self) -> bool:
        """What is read at the new place is what was read at the old one."""
        return bool(self.to) and not (self.value or self.values or self.write or self.split)

    @property
    def inverts(self) -> bool:
        return self.values == {"true": "false", "false": "true"}

    @property
    def reading(self) -> str:
        """What gives the old value, where `read` says it or the conversion can be undone."""
        if self.read or not self.to.isidentifier():
            return self.read
        if self.inverts:
            return f"!here.{self.to}"
        return f"one(here.{self.to})" if self.value == "[old]" else ""

    @property
    def is_for_absence(self) -> bool:
        """It is about code that does not set the name."""
        return bool(self.default or self.add) or self.unless.get("old") == ".+"

    @property
    def is_only_for_reads(self) -> bool:
        return self == Rewrite(read=self.read) and bool(self.read)

    @property
    def changes_what_is_written(self) -> bool:
        return bool(self.to or self.value or self.values or self.write or self.remove or self.inside or self.split)

    def suits(self, argument: str) -> bool:
        """Whether an argument of that name wants the attribute's new meaning, so that its read must stay."""
        return "into" in self.unless and re.fullmatch(self.unless["into"], argument) is not None

    @property
    def successors(self) -> tuple[str, ...]:
        """What takes the name's place: paths that start in the same block, or resource types."""
        if self.use or self.split:
            return self.use or ((self.split.type,) if self.split else ())
        if self.to:
            return () if self.flattens else (self.to,)
        return tuple(dict.fromkeys(re.findall(r'(?m)^(?:dynamic ")?(\w+)', self.write)))


class Rewrites:
    """Those of one provider, by keys such as `aws_eip.vpc`. Of several for one key, the first that applies counts."""

    def __init__(self, files: Iterable[Mapping[str, Any]]) -> None:
        self._files = files

    @cached_property
    def _written(self) -> dict[str, Any]:
        pairs = (pair for file in self._files for pair in file["rewrites"].items())
        return {key: written for pattern, written in pairs for key in expanded(pattern)}

    def __iter__(self) -> Iterator[str]:
        return iter(self._written)

    def __getitem__(self, key: str) -> tuple[Rewrite, ...]:
        return read(self._written[key]) if key in self._written else ()

    @cached_property
    def names(self) -> frozenset[str]:
        """The last part of each key."""
        return frozenset(key.rpartition(".")[2] for key in self)

    @cached_property
    def by_holder(self) -> dict[str, list[str]]:
        """The names that have rewrites, by the key of the block that holds them."""
        found: dict[str, list[str]] = {}
        for holder, _, name in (key.rpartition(".") for key in self):
            found.setdefault(holder, []).append(name)
        return found


def expanded(pattern: str) -> list[str]:
    """`a.{b,c}` stands for `a.b` and `a.c`. Braces may nest."""
    start = pattern.find("{")
    if start < 0:
        return [pattern]
    depth, cuts = 0, [start]
    for end in range(start, len(pattern)):
        depth += {"{": 1, "}": -1}.get(pattern[end], 0)
        cuts += [end] if depth == 0 or (depth == 1 and pattern[end] == ",") else []
        if depth == 0:
            choices = (pattern[left + 1 : right].strip() for left, right in pairwise(cuts))
            return [key for each in choices for key in expanded(pattern[:start] + each + pattern[end + 1 :])]
    return [pattern]


def read(written: Any) -> tuple[Rewrite, ...]:
    """One mapping, or a list of alternatives."""
    return tuple(map(_read_one, written if isinstance(written, list) else [written]))


def _read_one(written: Mapping[str, Any]) -> Rewrite:
    fields = {key: value for key, value in written.items() if key != "examples"}
    inside = {key: read(each) for pattern, each in fields.get("inside", {}).items() for key in expanded(pattern)}
    return Rewrite(**fields)._replace(
        since=Version.parse(fields.get("since", "")),
        use=tuple(fields.get("use", ())),
        inside=inside,
        split=Split(**fields["split"]) if "split" in fields else None,
    )
