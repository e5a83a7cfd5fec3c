"""What a probe found out about a problem."""

from collections.abc import Mapping
from typing import NamedTuple

from tfdoctor.model import Confidence, Related


class Evidence(NamedTuple):
    """A probe's answer. Notes, related places and the ceiling apply to a cause whose `when` tests one of the fields."""

    fields: Mapping[str, str | None] = {}
    """Text by name, without the probe's prefix. None or empty means that it is not known."""
    notes: tuple[str, ...] = ()
    """Sentences for the reader that say how this is known."""
    related: tuple[Related, ...] = ()
    ceiling: Confidence = "confirmed"
    """The most confidence that this evidence can support."""
    field_notes: Mapping[str, str] = {}
    """Notes that apply only when the cause tests the field of that name."""
    facts: tuple[object, ...] = ()
    """Typed values, for edits and for the probes that build on this one. Each is found by its class."""
    secrets: frozenset[str] = frozenset()
    """Values that the report must mask, wherever it quotes them."""
