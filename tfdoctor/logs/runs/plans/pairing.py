"""Pairs what a plan destroys with what it creates, as the fewest `moved` blocks that would keep the objects."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tfdoctor.address import Address
from tfdoctor.logs.runs.plans import matching
from tfdoctor.logs.runs.plans.changes import ChangeSet, ObjectChange, joined, steps

Steps = tuple[str, ...]
Candidates = dict[str, list[ObjectChange]]
"""By the address of a created object, the destroyed ones that it may be."""
_MOST_ROUNDS = 10
_FEW = 10
_OF_A_MODULE = 0.8
"""So many of its objects must match. A renamed module has often been upgraded too."""


class Move(NamedTuple):
    """One `moved` block, with addresses from the root module."""

    old: str
    new: str
    pairs: tuple[tuple[ObjectChange, ObjectChange], ...]
    """Each destroyed object that it keeps, with the one that would have been created."""


class Pairing(NamedTuple):
    moves: list[Move]
    open: Candidates
    """For the created objects that no move covers."""


def pair(plan: ChangeSet) -> Pairing:
    """An object that really goes takes along those that belong to it, so pairing is repeated until none is lost."""
    pending = [each for each in plan.changes.values() if each.address not in plan.done]
    going = [each for each in pending if each.action in ("destroy", "replace")]
    created = {each.address: each for each in pending if each.action == "create"}
    leaving: dict[int, ObjectChange] = {}
    for _ in range(_MOST_ROUNDS):
        pairing = _Round(plan, [each for each in going if each.action == "destroy"], created, leaving).pairing()
        kept = {old.address for move in pairing.moves for old, _ in move.pairs}
        kept |= {old.address for candidates in pairing.open.values() for old in candidates}
        lost = {value: each for each in going if each.address not in kept for value in matching.identifiers(each)}
        if lost.keys() <= leaving.keys():
            break
        leaving |= lost
    return pairing


class _Round:
    def __init__(
        self,
        plan: ChangeSet,
        destroyed: list[ObjectChange],
        created: dict[str, ObjectChange],
        leaving: matching.Leaving,
    ) -> None:
        self._plan, self._created, self._leaving = plan, created, leaving
        self._destroyed_under: dict[Steps, list[ObjectChange]] = {}
        by_type: dict[str, list[ObjectChange]] = {}
        for each in destroyed:
            by_type.setdefault(each.type, []).append(each)
            for prefix in _prefixes(each.address):
                self._destroyed_under.setdefault(prefix, []).append(each)
        staying = (plan.stored | plan.changes.keys()) - created.keys() - {each.address for each in destroyed}
        self._occupied = {prefix for address in staying for prefix in _prefixes(address)}
        indexes = {name: matching.Destroyed(own, leaving) for name, own in by_type.items()}
        self._alike = {
            address: _in_own_module(new, found)
            for address, new in created.items()
            if new.type in indexes and (found := indexes[new.type].like(new))
        }

    def pairing(self) -> Pairing:
        """Whole modules and resources are paired first: their instances keep their keys, however alike they are."""
        moves: list[Move] = []
        taken: set[str] = set()
        for propose in (self._of_wholes, self._of_objects):
            proposals = sorted(propose(self._left(taken)), key=lambda each: (len(each[0]) + len(each[1]), each))
            for move in _only_ones([move for old, new in proposals if (move := self._move(old, new))]):
                if taken.isdisjoint(addresses := _addresses(move)):
                    moves.append(move)
                    taken |= addresses
        return Pairing(moves, self._left(taken))

    def _left(self, taken: set[str]) -> Candidates:
        left = ((new, [old for old in olds if old.address not in taken]) for new, olds in self._alike.items())
        return {new: olds for new, olds in left if olds and new not in taken}

    def _of_wholes(self, alike: Candidates) -> set[tuple[Steps, Steps]]:
        """Among many that look the same, only the key tells which became which."""
        return {
            proposal
            for new, olds in alike.items()
            for old in olds
            if len(olds) <= _FEW or old.key == self._created[new].key
            for proposal in _moves_between(steps(old.address), steps(new))
            if not self._is_one_object(proposal[0])
        }

    def _of_objects(self, alike: Candidates) -> set[tuple[Steps, Steps]]:
        """Those that look like each other and like nothing else."""
        claims = Counter(old.address for olds in alike.values() for old in olds)
        only = ((olds[0].address, new) for new, olds in alike.items() if len(olds) == 1)
        return {(steps(old), steps(new)) for old, new in only if claims[old] == 1}

    def _is_one_object(self, prefix: Steps) -> bool:
        return joined(prefix) in self._plan.changes

    def _move(self, old: Steps, new: Steps) -> Move | None:
        """If everything under `old` is destroyed, and is created alike under `new`."""
        destroyed = self._destroyed_under[old]
        if not self._is_one_object(old) and not self._is_emptied(old, new):
            return None
        pairs = []
        for each in destroyed:
            rest = steps(each.address)[len(old) :]
            # `a` to `b[0]` moves one instance, and `a` to `b` all.
            if rest[:1] and rest[0].startswith("[") and (new[-1].startswith("[") or old == new[: len(old)]):
                return None
            twin = self._created.get(joined(new + rest))
            pairs += [(each, twin)] if twin else []
        move = Move(joined(old), joined(new), tuple(pairs))
        alike = sum(matching.is_alike(*pair, self._leaving) for pair in pairs)
        needed = len(destroyed) * (_OF_A_MODULE if Address.parse(move.old).is_module else 1)
        return move if alike >= needed else None

    def _is_emptied(self, old: Steps, new: Steps) -> bool:
        """A printed plan leaves out what does not change, so it must show in some way that nothing stays behind."""
        if old in self._occupied or new in self._occupied:
            return False
        names = (joined(old), old[-1])
        return self._plan.lists_state or all(each.gone in names for each in self._destroyed_under[old])


def _in_own_module(new: ObjectChange, candidates: list[ObjectChange]) -> list[ObjectChange]:
    """A block that is renamed inside a module is so in each of its instances, and no object changes instance."""
    calls, module = new.parsed.calls, new.parsed.module_path
    if not any(each.parsed.module_path == module for each in candidates):
        return candidates
    return [each for each in candidates if each.parsed.module_path == module or each.parsed.calls != calls]


def _prefixes(address: str) -> list[Steps]:
    parts = steps(address)
    return [parts[:length] for length in range(1, len(parts) + 1)]


def _moves_between(old: Steps, new: Steps) -> Iterator[tuple[Steps, Steps]]:
    """The two addresses, and what is left of them without each ending that they share."""
    while old and new:
        yield old, new
        if old[-1] != new[-1]:
            return
        old, new = old[:-1], new[:-1]


def _only_ones(possible: list[Move]) -> list[Move]:
    """Those for whose source and destination no other move of the same kind competes."""
    olds, news = Counter(each.old for each in possible), Counter(each.new for each in possible)
    return [each for each in possible if olds[each.old] == news[each.new] == 1]


def _addresses(move: Move) -> set[str]:
    return {change.address for pair in move.pairs for change in pair}
