"""In the references on this line, take the first element of the list `of` wherever an attribute is read from it."""

from collections.abc import Iterator
from itertools import pairwise

from tfdoctor.hcl import Reference
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, of: str) -> Iterator[Edit]:
    for reference in site.find(Reference):
        for step, following in pairwise(reference.steps):
            if step.name == of and following.name:
                yield Edit(step.name_location, f"{step.name}[0]")
