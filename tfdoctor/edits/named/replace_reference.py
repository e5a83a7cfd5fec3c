"""Write `meant` in place of the start `written` of a reference: on the line, or failing that in the block."""

from collections.abc import Iterable, Iterator

from tfdoctor.hcl import Reference
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, written: str, meant: str) -> Iterator[Edit]:
    in_block = site.blocks[0].references if site.blocks else ()
    yield from _edits(site.find(Reference), written, meant) or _edits(in_block, written, meant)


def _edits(references: Iterable[Reference], written: str, meant: str) -> list[Edit]:
    edits = []
    for reference in references:
        end = reference.start + len(written.encode())
        ends = (reference.start + len(reference.root.encode()), *(step.end for step in reference.steps))
        # `a.b[0].id` needs no second index when `a.b` gains one.
        indexed = meant.startswith(f"{written}[") and reference.text.startswith((f"{written}[", f"{written}.*"))
        if reference.text.startswith(written) and end in ends and not reference.bound and not indexed:
            edits.append(Edit(reference.segment.location(reference.start, end), meant))
    return edits
