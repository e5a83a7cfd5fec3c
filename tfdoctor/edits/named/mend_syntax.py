"""Undo the slip behind a syntax error, where it has one evident remedy, and others like it in the same block."""

from tfdoctor.hcl import File, faults
from tfdoctor.hcl.tokens import SyntaxFault
from tfdoctor.model import Edit
from tfdoctor.workspace import Site

_MAX_CHARACTERS = 20_000


def plan(site: Site, fault: SyntaxFault | None = None) -> list[Edit]:
    file, where = site.file, site.location
    fault = fault or faults.behind(file, where.line, where.line, where.column)
    if fault is None or not fault.repair:
        return []
    segment = file.segment_at(file.location(fault.origin, fault.origin).line)
    base, text = file.offset(segment.line, 1), segment.data.decode()
    if len(text) > _MAX_CHARACTERS:
        return []
    # Mending one slip can uncover the next, as with a comma after every argument, so all are mended together.
    # But a sure repair, which may be applied unasked, never brings a guessed one along.
    left_alone = () if fault.kind in faults.GUESSED_REPAIRS else faults.GUESSED_REPAIRS
    sources: list[int | None] = list(range(base, base + len(text)))
    for _ in range(faults.MAX_FAULTS):
        repairs = [repair for each in faults.in_text(text) if each.kind not in left_alone for repair in each.repair]
        if not repairs:
            break
        for start, end, new in sorted(repairs, reverse=True):
            text = text[:start] + new + text[end:]
            sources[start:end] = [None] * len(new)
    if remaining := faults.in_text(text):
        if not all(each.kind in left_alone and each.repair for each in remaining):
            return []
    elif File(file.path, file.name, text.encode()).broken:
        return []
    return _differences(file, text, sources, base, base + len(segment.data.decode()))


def _differences(file: File, text: str, sources: list[int | None], start: int, end: int) -> list[Edit]:
    """`sources` gives the offset in the file of each character of `text` that was kept."""
    edits, added = [], ""
    for source, character in zip([*sources, end], [*text, ""], strict=True):
        if source is None:
            added += character
            continue
        if added or source != start:
            edits.append(Edit(file.location(start, source), added))
        start, added = source + 1, ""
    return edits
