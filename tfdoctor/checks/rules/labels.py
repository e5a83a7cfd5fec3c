"""Top-level blocks with the wrong number of labels, or a name that is not allowed."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import RESOURCE_BLOCKS, Block
from tfdoctor.model import Problem
from tfdoctor.semantics.evaluated import per_block
from tfdoctor.workspace import Module

_LABELS = {
    **dict.fromkeys(RESOURCE_BLOCKS, ("type", "name")),
    **dict.fromkeys(("variable", "output", "module", "provider", "check"), ("name",)),
    **dict.fromkeys(("locals", "terraform", "moved", "import", "removed"), ()),
}
_RESERVED_VARIABLES = ("source", "version", "providers", "count", "for_each", "lifecycle", "depends_on", "locals")
_NOT_IN_NAMES = frozenset(" ./:${}@")


def check(module: Module, context: Context) -> Iterator[Problem]:
    if context.dialect(module).predates("first-class-expressions"):
        return
    for block in module.blocks:
        for wording in _faults(block):
            yield Problem(*wording, location=block.header_location)


@per_block
def _faults(block: Block) -> Iterator[tuple[str, str]]:
    if block.type in _LABELS and not block.broken and (wording := _wrong_count(block) or _invalid_name(block)):
        yield wording


def _wrong_count(block: Block) -> tuple[str, str] | None:
    kind, wanted = block.type, _LABELS[block.type]
    if len(block.labels) == len(wanted):
        return None
    listed = f"{len(wanted)} labels ({', '.join(wanted)})"
    if len(block.labels) < len(wanted):
        return f"Missing {wanted[len(block.labels)]} for {kind}", f"All {kind} blocks must have {listed}."
    allowed = f"Only {listed}" if wanted else "No labels"
    return f"Extraneous label for {kind}", f"{allowed} are expected for {kind} blocks."


def _invalid_name(block: Block) -> tuple[str, str] | None:
    if not block.labels or block.type == "provider":
        return None
    name = block.labels[-1]
    if block.type == "variable" and name in _RESERVED_VARIABLES:
        return "Invalid variable name", f'The variable name "{name}" is reserved.'
    if any(not each or each[0] in "0123456789-" or not _NOT_IN_NAMES.isdisjoint(each) for each in block.labels):
        detail = "A name must start with a letter or underscore and may contain only letters, digits, _ and -."
        return f"Invalid {block.type} name", detail
    return None
