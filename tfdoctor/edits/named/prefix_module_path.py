"""Start the literal `path` on the line with `${path.module}/`."""

from collections.abc import Iterator

from tfdoctor.hcl import Literal
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, path: str) -> Iterator[Edit]:
    for literal in site.find(Literal):
        if literal.string and literal.string.removeprefix("./") == path.removeprefix("./") and not site.file.is_json:
            start = literal.start + 1
            end = start + len("./") * literal.string.startswith("./")
            yield Edit(literal.segment.location(start, end), "${path.module}/")
