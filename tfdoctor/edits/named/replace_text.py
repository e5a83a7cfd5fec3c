"""Write `meant` in place of the expression, key or label on the line whose whole text is `written`."""

from collections.abc import Iterator

from tfdoctor.hcl import Expression
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, written: str, meant: str) -> Iterator[Edit]:
    labels = site.blocks[-1].label_nodes if site.blocks and not site.attribute else ()
    matching = [node for node in (*site.find(Expression), *labels) if node.text == written]
    if matching and not site.file.is_json:
        yield Edit(matching[0].location, meant)
