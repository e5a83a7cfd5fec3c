"""The workspace as it would be after some edits. Nothing is written."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdoctor.edits.safety import encoded
from tfdoctor.edits.text import applied, by_file
from tfdoctor.hcl import File
from tfdoctor.model import Edit, Location
from tfdoctor.workspace import Workspace


class _Change(NamedTuple):
    """The indices of the text that one edit takes out, and of the text that stands there afterwards."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


class Draft(Workspace):
    """It shares the parsed files of the original, but for those that the edits change. The edits do not overlap."""

    def __init__(self, original: Workspace, edits: Iterable[Edit]) -> None:
        super().__init__(original.directory, original.files)
        self.seen_callers = original.seen_callers
        if "survey" in vars(original):
            self.survey = original.survey
        self._original = original
        self._edited: dict[Path | None, tuple[File, File, list[_Change]]] = {}
        for old, own in by_file(original, edits).items():
            new = File(old.path, old.name, encoded(old, applied(old, own)))
            self._edited[old.path] = old, new, _changes(old, own)

    def file(self, path: Path) -> File | None:
        return self._edited[path][1] if path in self._edited else self._original.file(path)

    def in_original(self, location: Location) -> Location:
        """Where a place of the draft was before the edits. New text counts as the text that it replaced."""
        if location.path not in self._edited:
            return location
        old, new, changes = self._edited[location.path]
        start, end = new.span(location)
        return old.location(_before(start, changes, is_end=False), _before(end, changes, is_end=True))


def _changes(file: File, edits: Sequence[Edit]) -> list[_Change]:
    changes, growth = [], 0
    for edit in edits:
        start, end = file.span(edit.location)
        changes.append(_Change(start, end, start + growth, start + growth + len(edit.new_text)))
        growth += len(edit.new_text) - (end - start)
    return changes


def _before(index: int, changes: Sequence[_Change], *, is_end: bool) -> int:
    started = bisect_right(changes, index - is_end, key=lambda change: change.new_start)
    if not started:
        return index
    last = changes[started - 1]
    if index >= last.new_end:
        return last.old_end + index - last.new_end
    return last.old_end if is_end else last.old_start
