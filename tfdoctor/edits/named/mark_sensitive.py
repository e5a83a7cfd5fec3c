"""Add `sensitive = true` to the output, or turn its `false` into `true`."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    output = site.top
    value = output.attributes.get("value") if output and output.type == "output" else None
    if output is None or value is None or value.file.is_json:
        return
    if marked := output.value("sensitive"):
        if marked.text == "false":
            yield Edit(marked.location, "true")
        return
    place, at = value.location, value.segment.location
    if place.line == value.blocks[0].location.line:
        block = value.blocks[0]
        if block.location.end_line == place.line and not items.comments_between(block, [value.value]):
            brace = block.segment.data.rindex(b"{", block.start, value.start)
            lines = ("{", f"  value     = {value.value.text}", "  sensitive = true", "}")
            yield Edit(at(brace, block.end), "\n".join(lines))
        return
    # As `terraform fmt` would: the equals signs of neighbouring one-line arguments line up.
    width = 0
    if place.end_line == place.line:
        width = value.segment.data.index(b"=", value.start) - value.start
        if width < len("sensitive "):
            yield Edit(at(value.start, value.start + width), "value     ")
    yield items.insertion_below(value, f"{items.indentation(value)}{'sensitive ':{width or 1}}= true")
