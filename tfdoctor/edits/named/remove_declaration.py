"""Delete the block or argument that starts on the line."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    item = site.attribute or (site.blocks[-1] if site.blocks else None)
    if item and item.location.line == site.location.line and not site.file.is_json:
        yield items.removal(item)
