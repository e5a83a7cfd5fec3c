"""The built-in entries together with a team's own."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from tfdoctor.knowledge import literals
from tfdoctor.knowledge.conditions import Condition, Conditions, Lookup
from tfdoctor.knowledge.entry import Entry, read_entry
from tfdoctor.knowledge.index import Record
from tfdoctor.knowledge.keywords import KeywordSearch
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


class Lead(NamedTuple):
    """An alternative of `match` that a keyword has led to."""

    listing: Listing
    conditions: Conditions
    required: tuple[tuple[str, literals.RequiredText], ...]
    """Each field that must hold some literal text, with that text."""
    family: str | None
    """The name of shared patterns that must apply, since the alternative asks for one of their fields."""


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
        self._searches = {folder: KeywordSearch(index.packed) for folder, index in self.indexes.items()}
        self._with_keywords = lru_cache(maxsize=256)(self._alternatives_with)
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
        message = lookup("message") or ""
        lowered = {"message": message.lower()}
        may_apply: dict[str, bool] = {}
        found = []
        for listing, conditions, required, family in self.leads(lowered["message"]):
            if family and family not in may_apply:
                may_apply[family] = self.shared[family].may_apply(message, lookup("provider"))
            if family and not may_apply[family]:
                continue
            for field, text in required:
                if field not in lowered:
                    lowered[field] = (lookup(field) or "").lower()
                if not literals.is_present(text, lowered[field]):
                    break
            else:
                found.append((listing, conditions))
        return found

    def leads(self, message: str) -> Sequence[Lead]:
        """The alternatives that the lower-case message holds a keyword of, in the order of their ids."""
        return self._with_keywords(tuple(search.keywords_in(message) for search in self._searches.values()))

    def _alternatives_with(self, keywords_by_folder: tuple[frozenset[str], ...]) -> Sequence[Lead]:
        alternatives = [
            (entry_id, number)
            for (folder, search), keywords in zip(self._searches.items(), keywords_by_folder, strict=True)
            for entry_id, number in search.alternatives_with(keywords)
            if self.listing(entry_id).folder is folder  # Otherwise a team's entry has replaced it.
        ]
        leads = []
        for entry_id, number in sorted(alternatives):
            listing = self.listing(entry_id)
            required = tuple((field, text) for field, text in listing.record.required[number].items() if text)
            conditions = listing.alternative(number)
            asked = (field.partition(".")[0] for field, _ in conditions if "." in field)
            leads.append(Lead(listing, conditions, required, next(filter(self.shared.__contains__, asked), None)))
        return leads

    def find(self, name: str) -> Listing | None:
        """The entry with this id or alias."""
        if name in self.ids:
            return self.listing(name)
        return next((each for each in self if name in each.record.aliases), None)

    def watched(self) -> set[str]:
        """The literals that `log` conditions need the reader to watch for."""
        return set().union(*(index.watched for index in self.indexes.values()))
