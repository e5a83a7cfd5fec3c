"""The literal text that a pattern needs, by which most messages are turned away before it is compiled."""

from collections.abc import Collection

Need = tuple[tuple["str | Need", ...], ...]
"""Choices that must all be met. One is met by any of its members: a lower-case literal, or a need of its own."""

_AMPLE = 10


def is_met(need: Need, lowered: str) -> bool:
    for choice in need:
        for member in choice:
            if member in lowered if isinstance(member, str) else is_met(member, lowered):
                break
        else:
            return False
    return True


def clues(need: Need) -> tuple[str, ...]:
    """Literals of which every text that meets `need` holds at least one. Empty if it needs nothing."""
    choices = [
        tuple(dict.fromkeys(clue for each in choice for clue in ((each,) if isinstance(each, str) else clues(each))))
        for choice in need
    ]
    # Past a point a longer literal turns away nothing more, and each further one costs a search.
    return max(choices, key=lambda choice: (min(strength(choice), _AMPLE), -len(choice), strength(choice)), default=())


def strength(literals: tuple[str, ...]) -> int:
    """Clues are as selective as the shortest of them."""
    return min(map(len, literals), default=0)


def shortest(literals: Collection[str]) -> tuple[str, ...]:
    """Drops each literal that contains a shorter one, since the shorter one finds the same messages."""
    distinct = dict.fromkeys(literals)
    return tuple(each for each in distinct if not any(other in each and other != each for other in distinct))
