"""Call the function `meant` in place of `name`."""

from collections.abc import Iterator

from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str, meant: str) -> Iterator[Edit]:
    on_line = [call for call in site.find(Call) if call.name == name]
    for call in on_line or (site.blocks[0].calls if site.blocks else ()):
        if call.name == name:
            yield Edit(call.name_location, meant)
