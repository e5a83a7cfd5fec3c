"""Wrap the block's `for_each` in `toset()`."""

from collections.abc import Iterator

from tfdoctor.edits.expressions import wrapped
from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site) -> Iterator[Edit]:
    value = site.top.value("for_each") if site.top else None
    if value and not (isinstance(value, Call) and value.name == "toset"):
        yield from wrapped(value, "toset")
