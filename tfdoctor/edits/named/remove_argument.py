"""Delete the argument `name` from the block, on whichever line it stands."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str) -> Iterator[Edit]:
    argument = site.blocks[-1].attributes.get(name) if site.blocks else None
    if argument and not site.file.is_json:
        yield items.removal(argument)
