"""Refer to the resource or module `meant` in place of `written`, and record the rename in a `moved` block below it."""

from collections.abc import Iterator

from tfdoctor.edits import items
from tfdoctor.edits.named import replace_reference
from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, written: str, meant: str) -> Iterator[Edit]:
    declared = site.module.declaration(meant.split("."))
    references = list(replace_reference.plan(site, written, meant))
    if declared is None or declared.file.is_json or not references:
        return
    yield from references
    yield items.insertion_below(declared, f"\nmoved {{\n  from = {written}\n  to   = {meant}\n}}")
