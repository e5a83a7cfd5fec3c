"""Wrap the block's `for_each` in `toset()`."""

from collections.abc import Iterator

from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    value = site.top.value("for_each") if site.top else None
    if value and not value.file.is_json and not (isinstance(value, Call) and value.name == "toset"):
        yield Edit(value.segment.location(value.start, value.start), "toset(")
        yield Edit(value.segment.location(value.end, value.end), ")")
