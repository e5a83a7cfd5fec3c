"""Adds releases, as `providers schema -json` prints them, to a history file."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from tfdoctor.schemas import archive
from tfdoctor.schemas.archive import Archive, Body
from tfdoctor.schemas.shape import Shape
from tfdoctor.versions import Version

_PREFIXES = {"resource_schemas": "", "data_source_schemas": "data.", "ephemeral_resource_schemas": "ephemeral."}
_COLLECTIONS = ("list", "set", "map")

_Members = dict[str, tuple[str, int]]
"""One body in one release: each name's encoded shape, and the number of its own body."""


def record(path: Path, source: str, dumps: Iterable[tuple[Version, Mapping[str, Any]]]) -> None:
    """Each dump is one value of `provider_schemas`. It replaces a release of the same number."""
    trees = _Trees()
    releases: dict[Version, dict[str, int]] = {}
    if path.exists():
        stored = Archive(path)
        releases = {release: {} for release in stored.releases}
        for subject in stored.subjects:
            bodies = stored.bodies(subject)
            for index, release in enumerate(stored.releases):
                releases[release][subject] = trees.restore(bodies, len(bodies) - 1, index, {})
    for release, dump in dumps:
        releases[release] = {subject: trees.subject(schema.get("block", {})) for subject, schema in _subjects(dump)}
    order = sorted(releases)
    names = {subject for subjects in releases.values() for subject, tree in subjects.items() if tree}
    merged = {name: trees.merge(tuple(releases[release].get(name, 0) for release in order)) for name in names}
    archive.write(path, source, order, merged)


def _subjects(dump: Mapping[str, Any]) -> Iterable[tuple[str, Mapping[str, Any]]]:
    yield "provider", dump.get("provider", {})
    for key, prefix in _PREFIXES.items():
        for name, schema in dump.get(key, {}).items():
            yield prefix + name, schema


class _Trees:
    """Bodies by number, each kept once: recursive schemas repeat one subtree thousands of times. Body 0 is empty."""

    def __init__(self) -> None:
        self._bodies: list[_Members] = [{}]
        self._numbers: dict[frozenset[tuple[str, tuple[str, int]]], int] = {frozenset(): 0}

    def _number(self, members: _Members) -> int:
        number = self._numbers.setdefault(frozenset(members.items()), len(self._bodies))
        if number == len(self._bodies):
            self._bodies.append(members)
        return number

    def subject(self, block: Mapping[str, Any]) -> int:
        shape = Shape(block=True, deprecated=block.get("deprecated", False))
        return self._number({"": (shape.encode(), self._block(block))})

    def _block(self, block: Mapping[str, Any]) -> int:
        members = {name: self._attribute(attribute) for name, attribute in block.get("attributes", {}).items()}
        for name, nested in block.get("block_types", {}).items():
            inner = nested.get("block", {})
            shape = Shape(
                nested["nesting_mode"],
                block=True,
                required=nested.get("min_items", 0) > 0,
                deprecated=inner.get("deprecated", False),
                most=1 if nested["nesting_mode"] in ("single", "group") else nested.get("max_items", 0),
            )
            members[name] = (shape.encode(), self._block(inner))
        return self._number(members)

    def _attribute(self, attribute: Mapping[str, Any]) -> tuple[str, int]:
        required = attribute.get("required", False)
        shape = Shape(
            required=required,
            read_only=not required and not attribute.get("optional", False),
            deprecated=attribute.get("deprecated", False),
        )
        nested = attribute.get("nested_type")
        if nested is None:
            return self._typed(shape, attribute.get("type", "dynamic"))
        mode = nested["nesting_mode"]
        return shape._replace(type=f"{mode}(object)" if mode in _COLLECTIONS else "object").encode(), self._block(
            nested
        )

    def _typed(self, shape: Shape, type_: Any) -> tuple[str, int]:
        name = _type_name(type_)
        while isinstance(type_, list) and type_[0] in _COLLECTIONS:
            type_ = type_[1]
        fields = type_[1] if isinstance(type_, list) and type_[0] == "object" else {}
        members = {field: self._typed(Shape(read_only=shape.read_only), inner) for field, inner in fields.items()}
        either = name in ("list(object)", "set(object)")
        return shape._replace(type=name, either=either).encode(), self._number(members)

    def restore(self, bodies: Sequence[Body], index: int | None, release: int, seen: dict[int, int]) -> int:
        """One release's tree out of a stored subject."""
        if index is None:
            return 0
        if index not in seen:
            members = {
                name: (shape, self.restore(bodies, inner, release, seen))
                for name, (spans, inner) in bodies[index].items()
                for first, last, shape in spans
                if first <= release <= last
            }
            seen[index] = self._number(members)
        return seen[index]

    def merge(self, roots: tuple[int, ...]) -> list[Body]:
        """A stored subject out of its tree in each release."""
        bodies: list[Body] = []
        seen: dict[tuple[int, ...], int] = {}

        def visit(numbers: tuple[int, ...]) -> int | None:
            if not any(numbers):
                return None
            if numbers not in seen:
                versions = [self._bodies[number] for number in numbers]
                body = {}
                for name in sorted({name for members in versions for name in members}):
                    found = [members.get(name, ("", 0)) for members in versions]
                    body[name] = (_spans([shape for shape, _ in found]), visit(tuple(inner for _, inner in found)))
                seen[numbers] = len(bodies)
                bodies.append(body)
            return seen[numbers]

        visit(roots)
        return bodies


def _spans(shapes: list[str]) -> list[archive.Span]:
    runs = [(shape, list(indexes)) for shape, indexes in groupby(range(len(shapes)), key=shapes.__getitem__)]
    return [(indexes[0], indexes[-1], shape) for shape, indexes in runs if shape]


def _type_name(type_: Any) -> str:
    if isinstance(type_, str):
        return "any" if type_ == "dynamic" else type_
    return f"{type_[0]}({_type_name(type_[1])})" if type_[0] in _COLLECTIONS else str(type_[0])
