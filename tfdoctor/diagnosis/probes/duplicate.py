"""Compares a duplicate with the first declaration. It reads the captures `first_file` and `first_line`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Attribute, Block, File

if TYPE_CHECKING:
    from tfdoctor.diagnosis.case import Case

FIELDS = {
    "verdict": "`identical`, or `copied-file` when one file repeats most of what the other declares",
    "copy": "Of two such files, the one with the longer name",
    "original": "The other one",
}


def gather(case: Case) -> Evidence:
    site, first_file, first_line = case.site, case.get("first_file"), case.get("first_line")
    if site is None or first_file is None or first_line is None:
        return Evidence()
    name = first_file.replace("\\", "/").rpartition("/")[2]
    other = next((file for file in (site.file, *site.module.files) if file.path.name == name), None)
    if other and other is not site.file and _is_copy(site.file, other):
        original, copy = sorted((site.file.name, other.name), key=len)
        return Evidence({"verdict": "copied-file", "copy": copy, "original": original})
    first, second = other and _item_at(other, int(first_line)), _item_at(site.file, site.location.line)
    if first and second and first is not second and first.text.split() == second.text.split():
        return Evidence({"verdict": "identical"})
    return Evidence()


def _is_copy(one: File, other: File) -> bool:
    ours, theirs = ({block.address for block in file.blocks if block.labels} for file in (one, other))
    shared = len(ours & theirs)
    return shared > 1 and shared > len(ours | theirs) / 2


def _item_at(file: File, line: int) -> Attribute | Block | None:
    items: list[Attribute | Block] = [*file.blocks, *file.all_attributes]
    return next((item for item in items if item.location.line == line), None)
