"""The literal text that a pattern requires. Looking for it is far cheaper than compiling the pattern."""

from collections.abc import Collection

RequiredText = tuple[tuple["str | RequiredText", ...], ...]
"""Choices that must all be met. A choice is met by any of its members: a lower-case literal, or more required text.

`(disk|volume) .* is full` requires `(("disk ", "volume "), (" is full",))`.
"""

_LONG_ENOUGH = 10
"""A keyword longer than this turns away hardly any more messages."""


def is_present(required: RequiredText, lowered: str) -> bool:
    for choice in required:
        for member in choice:
            if member in lowered if isinstance(member, str) else is_present(member, lowered):
                break
        else:
            return False
    return True


def keywords(required: RequiredText) -> tuple[str, ...]:
    """A few long literals, of which any text that holds `required` has at least one. Empty if nothing is required."""
    choices = [
        tuple(dict.fromkeys(word for each in choice for word in ((each,) if isinstance(each, str) else keywords(each))))
        for choice in required
    ]
    return max(choices, key=_usefulness, default=())


def _usefulness(literals: tuple[str, ...]) -> tuple[int, int, int]:
    length = min(map(len, literals), default=0)
    return min(length, _LONG_ENOUGH), -len(literals), length


def shortest(literals: Collection[str]) -> tuple[str, ...]:
    """Drops each literal that contains a shorter one, since the shorter one finds the same messages."""
    distinct = dict.fromkeys(literals)
    return tuple(each for each in distinct if not any(other in each and other != each for other in distinct))
