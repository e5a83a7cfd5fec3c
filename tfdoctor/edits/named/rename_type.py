"""Give the resource or data source the type `to`, in its header and wherever its module refers to it."""

from collections.abc import Iterator

from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, to: str) -> Iterator[Edit]:
    block = next((block for block in reversed(site.blocks) if len(block.labels) == 2), None)
    if block is None:
        return
    names = tuple(block.address.split("."))
    if ".".join((*names[:-2], to, names[-1])) in site.module.resources:
        return
    files = site.module.files
    twins = [each for file in files for each in file.blocks if each.address == block.address]
    for each in twins or [block]:
        yield Edit(each.label_nodes[0].location, f'"{to}"')
    for reference in (found for file in files for attribute in file.all_attributes for found in attribute.references):
        if reference.names[: len(names)] == names:
            yield Edit(reference.steps[0].name_location if len(names) == 3 else reference.prefix_location(1), to)
