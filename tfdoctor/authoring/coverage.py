"""Finds the alternatives of `match` that no example of their entry exercises."""

from collections.abc import Iterator, Mapping

from tfdoctor.knowledge.base import KnowledgeBase, Listing
from tfdoctor.knowledge.conditions import Conditions, Lookup, all_hold, read_conditions
from tfdoctor.knowledge.document import Document, Fault
from tfdoctor.knowledge.validation import alternatives_in


class ObservedKnowledge(KnowledgeBase):
    """A knowledge base that notes which alternatives of one entry hold for the problems that it is asked about."""

    _entry_id: str | None = None
    _held: set[Conditions]

    def observe(self, entry_id: str, held: set[Conditions]) -> None:
        """From now on, adds to `held`."""
        self._entry_id, self._held = entry_id, held

    def candidates(self, lookup: Lookup) -> list[tuple[Listing, Conditions]]:
        found = super().candidates(lookup)
        for listing, conditions in found:
            if listing.record.id == self._entry_id and all_hold(conditions, lookup):
                self._held.add(conditions)
        return found


def unexercised(document: Document, held: Mapping[str, set[Conditions]]) -> Iterator[Fault]:
    """`held` gives, by cause, the alternatives that hold in its examples. A cause's own count only there."""
    for key, alternative, cause in alternatives_in(document.data):
        shown = held.get(cause, set()) if cause else set().union(*held.values())
        if read_conditions(alternative) not in shown:
            yield document.fault(key, "no example shows this alternative of `match`. Add a real one, or delete it.")
