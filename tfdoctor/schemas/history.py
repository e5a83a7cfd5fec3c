"""What a provider accepted in which release."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from tfdoctor.schemas.archive import EPHEMERAL, Body, Layer, Span, split
from tfdoctor.schemas.release_notes import ReleaseNotes
from tfdoctor.schemas.shape import Form, Shape
from tfdoctor.schemas.timeline import Timeline, Window
from tfdoctor.versions import Version

if TYPE_CHECKING:
    from tfdoctor.schemas.rewrites import Rewrite

_decode = cache(Shape.decode)


class History(Timeline):
    """One provider's releases. Of layers that hold the same release, the first with its real schema counts."""

    def __init__(
        self,
        source: str,
        layers: Sequence[Layer],
        notes: ReleaseNotes,
        *,
        is_core: bool = False,
        omitted: frozenset[Version] = frozenset(),
        beta: "Callable[[], History | None] | None" = None,
    ) -> None:
        releases = {release for layer in layers for release in layer.releases} - omitted
        super().__init__(releases, notes.last_of_major, is_core)
        self.source = source
        self.name = source.rpartition("/")[2]
        self.prefix = self.name.partition("-")[0]
        """The first word of its types: `google` for google-beta too."""
        self.notes = notes
        self.omitted = omitted
        """In the history of a name that some bindings leave out, the releases that say nothing about it."""
        real = {release for layer in layers for release in layer.releases if release not in layer.from_bindings}
        self.from_bindings = frozenset(self.releases) - real
        """The releases whose real schema is not at hand."""
        self._layers, self._beta = layers, beta
        self.subject, self.without = cache(self._subject), cache(self._without)

    @cached_property
    def subjects(self) -> list[str]:
        return sorted({subject for layer in self._layers for subject in layer.subjects})

    def _without(self, releases: frozenset[Version]) -> "History":
        return History(self.source, self._layers, self.notes, omitted=self.omitted | releases) if releases else self

    def about(self, subject: str) -> "History | None":
        """The releases that tell whether they have a subject. None if none does."""
        if not subject.startswith(EPHEMERAL):
            return self
        history = self.without(
            self.from_bindings & {each for layer in self._layers for each in layer.without_ephemeral}
        )
        return history if history.releases else None

    def _subject(self, name: str) -> "NameRecord | None":
        """`TYPE`, `data.TYPE`, `ephemeral.TYPE` or `provider`, if any release has it."""
        stored = [(index, layer.bodies(name)) for index, layer in enumerate(self._layers) if name in layer.subjects]
        parts = [_Part(index, bodies, *bodies[-1][""]) for index, bodies in stored]
        return _record(self.about(name) or self, None, name, parts)

    @cached_property
    def _masks_before(self) -> list[list[int]]:
        """For each layer and each n, the bits of those among its first n releases for which that layer counts."""
        taken, masks = 0, []
        for layer in self._layers:
            outdone = layer.from_bindings - self.from_bindings
            bits = [0 if release in outdone else self._bits.get(release, 0) & ~taken for release in layer.releases]
            masks.append([0, *accumulate(bits)])
            taken |= masks[-1][-1]
        return masks

    def mask(self, layer: int, first: int, last: int) -> int:
        """The bits for a span of one layer's releases."""
        before = self._masks_before[layer]
        return before[last + 1] - before[first]

    def record(self, key: str) -> "NameRecord | None":
        """By its `NameRecord.key`."""
        name, path = split(key)
        subject = self.subject(name)
        return subject and subject.find(path)

    def in_beta(self, key: str) -> "NameRecord | None":
        """The record of a name in the provider's beta sibling, if it has one."""
        beta = self._beta() if self._beta else None
        return beta.record(key) if beta else None


class _Part(NamedTuple):
    """One layer's record of an item."""

    layer: int
    bodies: Sequence[Body]
    spans: Sequence[Span]
    body: int | None


def _record(history: History, parent: "NameRecord | None", name: str, parts: Sequence[_Part]) -> "NameRecord | None":
    """A block whose contents some bindings leave out is judged by the other releases alone."""
    masks: dict[Shape, int] = {}
    for part in parts:
        for first, last, encoded in part.spans:
            if mask := history.mask(part.layer, first, last):
                shape = _decode(encoded)
                masks[shape] = masks.get(shape, 0) | mask
    opaque = sum(mask for shape, mask in masks.items() if shape.accepts_any)
    if opaque and opaque != sum(masks.values()):
        return _record(history.without(frozenset(history.releases_in(opaque))), parent, name, parts)
    return NameRecord(history, parent, name, parts, masks) if masks else None


class NameRecord:
    """A resource, or a name inside one, through all releases."""

    def __init__(
        self, history: History, parent: "NameRecord | None", name: str, parts: Sequence[_Part], masks: dict[Shape, int]
    ) -> None:
        self.history = history
        """Its provider's, less the releases that say nothing about it."""
        self.parent = parent
        self.name = name
        self.path: tuple[str, ...] = (*parent.path, name) if parent else ()
        """Inside its subject."""
        self.key: str = f"{parent.key}.{name}" if parent else name
        self.latest = max(masks, key=masks.__getitem__)
        """Its shape in the last release that has it."""
        self.kinds = masks.keys()
        """Each distinct shape that it has had."""
        self._parts, self._masks, self._present = parts, masks, sum(masks.values())
        self._children: dict[str, NameRecord | None] = {}
        self.answers: dict[Hashable, Any] = {}
        """For callers to keep what follows from it. A cache that outlived it would keep the whole history alive."""

    @cached_property
    def shapes(self) -> dict[Version, Shape]:
        """For each indexed release that has it, oldest first."""
        found = {release: shape for shape, mask in self._masks.items() for release in self.history.releases_in(mask)}
        return dict(sorted(found.items())) if len(self._masks) > 1 else found

    @property
    def first(self) -> Version:
        """The first indexed release that has it."""
        return self.history.releases[(self._present & -self._present).bit_length() - 1]

    @property
    def is_gone(self) -> bool:
        """Whether the newest indexed release lacks it."""
        return self._present.bit_length() < len(self.history.releases)

    @property
    def is_outgoing(self) -> bool:
        """Whether it is gone, read-only by now or was ever deprecated, as is each name that has a `new_name`."""
        return self.is_gone or self.latest.read_only or any(shape.deprecated for shape in self.kinds)

    @cached_property
    def names(self) -> list[str]:
        """What it holds in any release."""
        return sorted({name for name, _, _ in self._stored()})

    def _stored(self) -> Iterator[tuple[str, Sequence[Span], int | None]]:
        """What each layer has for each name that it holds, to choose among them without making their records."""
        for part in self._parts:
            for name, (spans, body) in () if part.body is None else part.bodies[part.body].items():
                yield name, spans, body

    def child(self, name: str) -> "NameRecord | None":
        if name not in self._children:
            parts = [
                _Part(part.layer, part.bodies, *part.bodies[part.body][name])
                for part in self._parts
                if part.body is not None and name in part.bodies[part.body]
            ]
            self._children[name] = _record(self.history, self, name, parts)
        return self._children[name]

    @cached_property
    def children(self) -> "list[NameRecord]":
        return [child for name in self.names if (child := self.child(name))]

    @cached_property
    def ever_required(self) -> "list[NameRecord]":
        """The children that some release requires."""
        names = {name for name, spans, _ in self._stored() for span in spans if _decode(span[2]).required}
        children = filter(None, map(self.child, sorted(names)))
        return [child for child in children if any(shape.required for shape in child.kinds)]

    @cached_property
    def rewrites(self) -> "tuple[Rewrite, ...]":
        """The alternatives that kb/_upgrades gives for it."""
        return self.history.notes.rewrites[self.key]

    @property
    def replacement(self) -> "Rewrite | None":
        """What became of it, whatever the code: the last of its `rewrites`, which is the most general."""
        return self.rewrites[-1] if self.rewrites else None

    @property
    def new_name(self) -> str | None:
        """If it was renamed, and takes the same value under that name."""
        replacement = self.replacement
        return replacement.to if replacement and len(self.rewrites) == 1 and replacement.is_rename else None

    def earlier_name(self, window: Window, form: Form) -> str | None:
        """The name from which it was renamed, if all releases of the window take that."""
        for sibling in self.parent.children if self.parent else ():
            shapes = sibling.throughout(window) if sibling.is_outgoing else []
            is_taken = shapes and all(shape.accepts(form) and shape.is_usable(form) for shape in shapes)
            if is_taken and sibling.new_name == self.name:
                return sibling.name
        return None

    def find(self, path: Sequence[str]) -> "NameRecord | None":
        item: NameRecord | None = self
        for name in path:
            item = item and item.child(name)
        return item

    def holders(self) -> "Iterator[NameRecord]":
        """Itself and all below it that hold names, nearest first. A subtree that repeats is given once."""
        pending, seen = [self], set()
        for item in pending:
            yield item
            with_bodies = {name for name, _, body in item._stored() if body is not None}
            for child in filter(None, map(item.child, sorted(with_bodies))):
                identity = (child.name, *(part.body for part in child._parts))
                if child.names and identity not in seen:
                    seen.add(identity)
                    pending.append(child)

    def possible(self, window: Window) -> set[Shape | None]:
        """What it may be in a release of the window, None being absent. Exact releases narrow this down."""
        window = self.history.window(window.constraint) if self.history.omitted else window
        shapes: set[Shape | None] = {shape for shape, mask in self._masks.items() if mask & window.mask}
        lacking = window.mask & ~self._present
        if not (shapes and lacking):
            return {None} if lacking else shapes
        lowest, limit = window.constraint.lowest, window.constraint.limit
        added, removed = self.history.notes.added(self.key), self.history.notes.removed(self.key)
        was_removed = removed and removed <= lowest and max(self.shapes) < removed
        if was_removed or (added and limit and limit <= added):
            return {None}
        if (added or removed) and all(
            (added and each < added <= lowest) or (removed and limit and limit <= removed <= each)
            for each in self.history.releases_in(lacking)
        ):
            return shapes
        return {*shapes, None}

    def throughout(self, window: Window) -> list[Shape]:
        """Its shapes in the releases of the window that have its block, the newest last. Empty if one lacks it."""
        window = self.history.window(window.constraint) if self.history.omitted else window
        wanted = window.mask
        if self.parent and self.parent.history is self.history:
            wanted &= self.parent._present
        if wanted & ~self._present:
            return []
        return sorted(
            (each for each in self._masks if self._masks[each] & wanted), key=lambda each: self._masks[each] & wanted
        )

    def is_in_doubt(self, window: Window, form: Form) -> bool:
        """Whether the indexed releases around the allowed ones disagree, and no allowed one is known to accept it."""
        window = self.history.window(window.constraint) if self.history.omitted else window
        if any(mask & window.allowed and shape.accepts(form) for shape, mask in self._masks.items()):
            return False
        # After the last release of a major, the window holds only the next indexed one, however much later that is.
        since = self.history.notes.added(self.key) or self.first
        is_later = since[:2] > window.constraint.lowest[:2] and self.first > self.history.releases[0]
        return is_later or not all(shape and shape.accepts(form) for shape in self.possible(window))

    def exists(self, window: Window) -> bool:
        """Whether some release of the window may have it."""
        return bool(self.possible(window) - {None})
