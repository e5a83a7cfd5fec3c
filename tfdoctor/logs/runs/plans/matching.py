"""Whether an object that a plan destroys and one that it creates are the same, by their attributes."""

from collections.abc import Iterator, Mapping, Sequence

from tfdoctor.logs.runs.plans.changes import ObjectChange, Path
from tfdoctor.storage import folders, shipped

Leaving = Mapping[int, ObjectChange]
"""The objects that really go, by their identifiers."""

_MOST_CANDIDATES = 200
_IDENTIFIERS = (("id",), ("arn",), ("self_link",))


def differences(old: ObjectChange, new: ObjectChange) -> list[str]:
    """The arguments that differ, of those that the plan shows for both.

    One that the new object leaves unset does not count: the state holds many that a provider has filled in.
    """
    written = {path[0] for path in new.values if path}
    differing = (
        path[0]
        for path in (*new.values, *old.values)
        if path and old.values.get(path) != new.values.get(path) and not (old.hides(path) or new.hides(path))
        if path in new.values or path in new.zeros or (path[0] in written and path[0] not in old.blocks)
    )
    return list(dict.fromkeys(differing))


def left_out(old: ObjectChange, new: ObjectChange) -> list[str]:
    """The arguments that only the old object has. They do not tell the two apart, but the next plan may unset them."""
    paths = (path for path in old.values if path and path not in new.values and path not in _IDENTIFIERS)
    return list(dict.fromkeys(path[0] for path in paths if not new.hides(path) and path[0] not in old.blocks))


def has_same_name(old: ObjectChange, new: ObjectChange) -> bool:
    """Whether both have the name that only one object of their type can have, whatever else differs."""
    unique = shipped.load(folders.built_in_kb() / "_providers" / "unique_names.yaml")["types"].get(new.type)
    if unique is None or (unique,) not in new.values:
        return False
    # One name may be used again in another place.
    places = (("region",), ("location",), ("project",), ("resource_group_name",), ("vpc_id",), ("network",))
    return all(new.hides(path) or old.values.get(path) == new.values.get(path) for path in ((unique,), *places))


def is_alike(old: ObjectChange, new: ObjectChange, leaving: Leaving) -> bool:
    """What belonged to an object that really goes is not kept by a new owner."""
    # With no known value, it would match any object of its type.
    if not new.values and old.block != new.block:
        return False
    if differences(old, new) and not has_same_name(old, new):
        return False
    own = set(identifiers(old))
    referred = (each for path, values in old.values.items() if new.hides(path) for each in values - own)
    # A network knows the id of its default route table, but it is the table that belongs to the network.
    return all(any(own & each for each in leaving[value].values.values()) for value in referred if value in leaving)


def identifiers(old: ObjectChange) -> Iterator[int]:
    return (each for path in _IDENTIFIERS for each in old.values.get(path, ()))


class Destroyed:
    """The objects of one type that a plan destroys, found by their values."""

    def __init__(self, changes: Sequence[ObjectChange], leaving: Leaving) -> None:
        self._changes, self._leaving = changes, leaving
        self._found: dict[object, list[ObjectChange]] = {}
        self._with_value: dict[tuple[Path, int], list[ObjectChange]] = {}
        for change in changes:
            for path, values in change.values.items():
                for value in values:
                    self._with_value.setdefault((path, value), []).append(change)

    def like(self, new: ObjectChange) -> list[ObjectChange]:
        """The instances of a block often look the same, and are then compared only once."""
        values = frozenset((path, frozenset(own)) for path, own in new.values.items())
        looks = (new.block, values, frozenset(new.zeros), frozenset(new.unknown))
        if looks not in self._found:
            self._found[looks] = self._search(new)
        return self._found[looks]

    def _search(self, new: ObjectChange) -> list[ObjectChange]:
        keys = ((path, value) for path, values in new.values.items() for value in values)
        rarest = min(filter(None, map(self._with_value.get, keys)), key=len, default=self._changes)
        # Among few, each is compared, since a secret hides a value on one side only at times.
        pool = self._changes if len(self._changes) <= _MOST_CANDIDATES else rarest[:_MOST_CANDIDATES]
        return [old for old in pool if is_alike(old, new, self._leaving)]
