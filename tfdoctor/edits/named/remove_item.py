"""Delete the argument or block `name`."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str) -> Iterator[Edit]:
    if item := items.find(site, name):
        yield items.removal(item)
