"""Compares a duplicate with the first declaration."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Attribute, Block, File
from tfdoctor.semantics.facts import Duplicate

INPUTS = {"first_file": "The file of the first declaration", "first_line": "Its line"}
FIELDS = {
    "verdict": "`identical`, or `copied-file` when one file repeats most of what the other declares",
    "copy": "Of two such files, the one with the longer name",
    "original": "The other one",
}


def gather(case: Case, first_file: str | None, first_line: str | None) -> Evidence:
    site = case.site
    if site is None:
        return Evidence()
    first: Attribute | Block | None
    second: Attribute | Block | None
    other: File | None
    if duplicate := case.problem.fact(Duplicate):
        (first, second), other = duplicate, File.of(duplicate.first)
    elif first_file and first_line:
        name = first_file.replace("\\", "/").rpartition("/")[2]
        other = next((file for file in (site.file, *site.module.files) if file.path.name == name), None)
        first, second = _item_at(other, int(first_line)) if other else None, _item_at(site.file, site.location.line)
    else:
        return Evidence()
    if other and other is not site.file and _is_copy(site.file, other):
        original, copy = sorted((site.file.name, other.name), key=len)
        return Evidence({"verdict": "copied-file", "copy": copy, "original": original})
    is_identical = first and second and first is not second and first.text.split() == second.text.split()
    return Evidence({"verdict": "identical" if is_identical else None})


def _is_copy(one: File, other: File) -> bool:
    ours, theirs = ({block.address for block in file.blocks if block.labels} for file in (one, other))
    shared = len(ours & theirs)
    return shared > 1 and shared > len(ours | theirs) / 2


def _item_at(file: File, line: int) -> Attribute | Block | None:
    items: list[Attribute | Block] = [*file.blocks, *file.all_attributes]
    return next((item for item in items if item.location.line == line), None)
