"""What edits do to text."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from tfdoctor.hcl import File, SourceText
from tfdoctor.model import Edit
from tfdoctor.workspace import Workspace
from tfdoctor.workspace.names import is_source


def by_file(workspace: Workspace, edits: Iterable[Edit]) -> dict[File, list[Edit]]:
    """The edits of each file, in source order. Nothing at all if one of the files is gone."""
    grouped: dict[File, list[Edit]] = {}
    for edit in edits:
        file = workspace.file(edit.location.path) if edit.location.path else None
        if file is None:
            return {}
        grouped.setdefault(file, []).append(edit)
    return {file: ordered(file, own) for file, own in grouped.items()}


def ordered(file: SourceText, edits: Iterable[Edit]) -> list[Edit]:
    return sorted(edits, key=lambda edit: file.span(edit.location))


def overlap(file: File, edits: Sequence[Edit]) -> bool:
    """Whether any two of the edits, which are in source order, change the same text. Insertions at one place do not."""
    return any(first[1] > second[0] for first, second in pairwise(file.span(edit.location) for edit in edits))


def applied(file: SourceText, edits: Sequence[Edit], start: int = 0, end: int | None = None) -> str:
    """The text, or a part of it that holds all the edits, after them. They are in source order."""
    pieces = []
    for edit in edits:
        first, last = file.span(edit.location)
        pieces += [file.text[start:first], edit.new_text]
        start = last
    return "".join([*pieces, file.text[start:end]])


def preview(workspace: Workspace, edits: Iterable[Edit]) -> tuple[str, ...]:
    """The lines that go, after `-`, and those that come, after `+`.

    Of a data file, only the words that change: nothing says which of its other values are secrets.
    """
    shown: list[str] = []
    for file, own in by_file(workspace, edits).items():
        if not is_source(file.path.name):
            for edit in own:
                shown += [f"-{file.text[slice(*file.span(edit.location))]}", f"+{edit.new_text}"]
            continue
        for hunk in _hunks(own):
            start, end = file.offset(hunk[0].location.line, 1), file.offset(hunk[-1].location.last_line + 1, 1)
            before, after = _lines(file.text[start:end]), _lines(applied(file, hunk, start, end))
            while before and after and before[0] == after[0]:
                del before[0], after[0]
            while before and after and before[-1] == after[-1]:
                del before[-1], after[-1]
            for sign, lines in (("-", before), ("+", after)):
                shown += [sign + line for line in lines]
    return tuple(shown)


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def _hunks(edits: Sequence[Edit]) -> list[list[Edit]]:
    hunks: list[list[Edit]] = []
    for edit in edits:
        if hunks and edit.location.line <= hunks[-1][-1].location.last_line + 1:
            hunks[-1].append(edit)
        else:
            hunks.append([edit])
    return hunks
