"""Turn the resource into a data source, if that takes its arguments. The `schema` probe gives the provider."""

from collections.abc import Iterator

from tfdoctor.model import Edit
from tfdoctor.schemas import History
from tfdoctor.schemas.definition import Definition
from tfdoctor.workspace import Site

_SHARED_META_ARGUMENTS = {"count", "for_each", "depends_on", "provider"}


def plan(site: Site, provider: History) -> Iterator[Edit]:
    block = site.top
    if (
        block is None
        or block.type != "resource"
        or site.file.is_json
        or f"data.{block.address}" in site.module.resources
    ):
        return
    item = provider.subject(f"data.{block.labels[0]}")
    given = {each.name for each in block.items} - _SHARED_META_ARGUMENTS
    if item is None or Definition(item).lacks(given):
        return
    yield Edit(block.type_location, "data")
    for attribute in (each for file in site.module.files for each in file.all_attributes):
        for reference in attribute.references:
            if reference.names[:2] == block.labels:
                yield Edit(reference.prefix_location(1), f"data.{reference.root}")
