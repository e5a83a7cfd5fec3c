"""The built-in entries together with a team's own."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from tfdoctor.knowledge import literals
from tfdoctor.knowledge.conditions import Condition, Conditions, Lookup
from tfdoctor.knowledge.entry import Entry, read_entry
from tfdoctor.knowledge.index import Record
from tfdoctor.knowledge.loading import load_index
from tfdoctor.knowledge.shared import SharedPatterns
from tfdoctor.storage import folders


class Listing(NamedTuple):
    """An entry's record, and where it came from."""

    record: Record
    folder: Path
    private: bool

    @property
    def path(self) -> Path:
        return self.folder / self.record.name

    def alternative(self, number: int) -> Conditions:
        return tuple(map(Condition._make, self.record.alternatives[number]))


def team_folders(directory: Path) -> list[Path]:
    """Each `.tfdoctor/kb` from the absolute `directory` up to its repository's root, nearest first."""
    return [own for folder in folders.upwards(directory) if (own := folder / ".tfdoctor" / "kb").is_dir()]


class KnowledgeBase:
    """Entries by id. Of two with one id, the earlier of `private_folders` wins, and any beats the built-in one."""

    def __init__(self, private_folders: Sequence[Path] = ()) -> None:
        self.shared: dict[str, SharedPatterns] = {}
        self.notices: list[str] = []
        self._built_in = folders.built_in_kb().resolve()
        self.indexes = {
            folder: load_index(folder)
            for folder in dict.fromkeys([*(each.resolve() for each in private_folders), self._built_in])
        }
        self._listings: dict[str, Listing] = {}
        self._entries: dict[str, Entry] = {}
        for index in self.indexes.values():
            for record in map(index.record, index.others):
                if record.fault:
                    self.notices.append(f"Skipped {record.fault}")
                elif record.is_shared_patterns:
                    self.shared.setdefault(record.id.removeprefix("_fields/"), SharedPatterns(record))

    def __iter__(self) -> Iterator[Listing]:
        return map(self.listing, self.ids)

    @cached_property
    def ids(self) -> dict[str, None]:
        return dict.fromkeys(entry_id for index in self.indexes.values() for entry_id in index.entries)

    def listing(self, entry_id: str) -> Listing:
        if entry_id not in self._listings:
            folder, index = next(each for each in self.indexes.items() if entry_id in each[1].entries)
            record = index.record(index.entries[entry_id])
            self._listings[entry_id] = Listing(record, folder, folder != self._built_in)
        return self._listings[entry_id]

    def entry(self, entry_id: str) -> Entry:
        if entry_id not in self._entries:
            self._entries[entry_id] = read_entry(entry_id, self.listing(entry_id).record.data())
        return self._entries[entry_id]

    def candidates(self, lookup: Lookup) -> list[tuple[Listing, Conditions]]:
        """The alternatives of `match` whose literal text a problem holds. No other is worth compiling."""
        lowered = cache(lambda field: (lookup(field) or "").lower())
        owners = {owner for index in self.indexes.values() for owner in index.entries_for(lowered("message"))}
        return [
            (listing, listing.alternative(number))
            for listing in map(self.listing, sorted(owners))
            for number, required in enumerate(listing.record.required)
            if all(literals.is_present(text, lowered(field)) for field, text in required.items())
        ]

    def find(self, name: str) -> Listing | None:
        """The entry with this id or alias."""
        if name in self.ids:
            return self.listing(name)
        return next((each for each in self if name in each.record.aliases), None)

    def watched(self) -> set[str]:
        """The literals that `log` conditions need the reader to watch for."""
        return set().union(*(index.watched for index in self.indexes.values()))
