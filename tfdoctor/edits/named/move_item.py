"""Move the argument or block `name` along `route`, such as `settings` or `../..`, to the end of that block."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.hcl import Block
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, name: str, route: str) -> Iterator[Edit]:
    item = items.find(site, name)
    target = item and item.parent
    # An iterator means nothing outside its `dynamic` block, and the route does not count those.
    if item is None or not items.stands_alone(item) or any(block.type == "dynamic" for block in site.blocks[:-1]):
        return
    for step in route.split("/"):
        if not isinstance(target, Block):
            return
        inner = [each for each in target.blocks if each.name == step]
        target = target.parent if step == ".." else inner[0] if [each.type for each in inner] == [step] else None
    if not isinstance(target, Block) or any(each.name == name for each in target.items):
        return
    file, closing = site.file, target.location.end_line or 0
    if file.lines[closing - 1].strip() != "}":
        return
    indent = items.indentation(target.items[0]) if target.items else items.indentation(target) + items.STEP
    moved = items.shifted(item.text, items.indentation(item), indent) + items.comment_after(item)
    yield items.removal_with_comments(item)
    place = file.offset(closing, 1)
    yield Edit(
        file.location(place, place), "".join(f"{indent}{each}\n" for each in [*items.comments_above(item), moved])
    )
