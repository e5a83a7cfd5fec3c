"""Turn `${name}` on the line into the literal text `$${name}`."""

from collections.abc import Iterator

from tfdoctor.hcl import Reference
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str) -> Iterator[Edit]:
    for reference in site.find(Reference):
        start = reference.start - len("${")
        if reference.text == name and reference.segment.data.startswith(b"${", start):
            yield Edit(reference.segment.location(start, reference.start), "$${")
