"""The settings that a client may send."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

_LONGEST_DEBOUNCE = 10_000


class Settings(NamedTuple):
    kb: tuple[str, ...] = ()
    debounce: float = 150
    """Milliseconds."""


def read(given: object, settings: Settings, complain: Callable[[str], None]) -> Settings:
    """Lays the given values, alone or under a `tfdoctor` key, over `settings`. A bad one is named and left out."""
    values = given.get("tfdoctor", given) if isinstance(given, dict) else given
    # Lua cannot tell an empty object from an empty list.
    if not values:
        return settings
    if not isinstance(values, dict):
        complain("The settings must be an object, so they are ignored.")
        return settings
    kb, debounce = values.get("kb"), values.get("debounce")
    if isinstance(kb, list) and all(isinstance(folder, str) for folder in kb):
        settings = settings._replace(kb=tuple(kb))
    elif kb is not None:
        complain("The setting tfdoctor.kb must be a list of folders, so it is ignored.")
    if isinstance(debounce, int | float) and not isinstance(debounce, bool) and 0 <= debounce <= _LONGEST_DEBOUNCE:
        settings = settings._replace(debounce=debounce)
    elif debounce is not None:
        complain(f"The setting tfdoctor.debounce must be 0 to {_LONGEST_DEBOUNCE} milliseconds, so it is ignored.")
    return settings
