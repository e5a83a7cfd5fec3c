"""In the block's `depends_on`, name whole objects instead of their attributes."""

from collections.abc import Iterator

from tfdoctor.hcl import Block
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    attribute = site.attribute
    for reference in attribute.references if attribute and attribute.name == "depends_on" else ():
        target = site.module.declaration(reference.names)
        if isinstance(target, Block) and target.type in ("resource", "data"):
            extra = [step for step in reference.steps[target.address.count(".") :] if step.name]
            yield from (Edit(reference.segment.location(step.start, reference.end), "") for step in extra[:1])
