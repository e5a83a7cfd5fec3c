"""Where this line reads an attribute from a resource's list of blocks `of`, take the first element."""

from collections.abc import Iterator

from tfdoctor.edits.expressions import inserted
from tfdoctor.model import Edit
from tfdoctor.semantics.upgrades import reads
from tfdoctor.workspace import Site


def plan(site: Site, of: str) -> Iterator[Edit]:
    for read in reads.on_line(site):
        if read.name == of and (step := read.following) and step.kind == "attribute":
            yield inserted(step, step.start, read.first_index)
