"""Turns an entry's command into the one that this user should type: with their options, their program, their shell."""

from tfdoctor.commands.building import Suggestion, suggest
from tfdoctor.commands.typed import Typed

__all__ = ["Suggestion", "Typed", "suggest"]
