"""In the references on this line, read `to` instead of the attribute `name` of `of`, such as `module.network`."""

from collections.abc import Iterator

from tfdoctor.hcl import Reference
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str, to: str, of: str) -> Iterator[Edit]:
    start, references = tuple(of.split(".")), site.find(Reference)
    if site.attribute and site.attribute.name == "ignore_changes":
        yield from (Edit(each.prefix_location(1), to) for each in references if each.root == name)
        return
    direct = [each for each in references if each.names[: len(start)] == start]
    found = [step for each in direct for step in [s for s in each.steps[len(start) - 1 :] if s.name == name][:1]]
    if not found:
        # It is read through `self`, `each.value` or the like. All that read the name must then do so alike.
        ways = {step: each.text[: step.start - each.start] for each in references for step in each.steps}
        found = [step for step in ways if step.name == name]
        found = found if len({ways[step] for step in found}) == 1 else []
    yield from (Edit(step.name_location, to) for step in found)
