"""Names that are declared twice in a module, and arguments or blocks that are given twice."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Body
from tfdoctor.model import Problem, Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import Duplicate
from tfdoctor.workspace import Module

# By block type: the summary, and what the detail calls the block. Both are formatted with the labels.
_NAMED = {
    "resource": ('Duplicate resource "{0}" configuration', 'A {0} resource named "{1}"'),
    "data": ('Duplicate data "{0}" configuration', 'A {0} data resource named "{1}"'),
    "ephemeral": ('Duplicate ephemeral "{0}" configuration', 'A {0} ephemeral resource named "{1}"'),
    "variable": ("Duplicate variable declaration", 'A variable named "{0}"'),
    "output": ("Duplicate output definition", 'An output named "{0}"'),
    "module": ("Duplicate module call", 'A module call named "{0}"'),
    "check": ('Duplicate check "{0}" configuration', 'A check block named "{0}"'),
    "provider": ("Duplicate provider configuration", 'A provider configuration for "{0}"'),
}
_SETTINGS = {
    "required_providers": (
        "Duplicate required providers configuration",
        "A module may have only one required providers configuration. It was previously configured",
    ),
    "backend": (
        "Duplicate backend configuration",
        "A module may have only one backend configuration. The backend was previously configured",
    ),
}
_LIFECYCLE = ("Duplicate lifecycle block", "This resource already has a lifecycle block")

_Declaration = tuple[tuple[str | None, ...], Block | Attribute, tuple[str, str]]
"""What must be unique, where it is written, and the summary and the start of the detail for a second one."""


def check(module: Module, context: Context) -> Iterator[Problem]:
    blocks = [block for file in module.files if not file.is_override for block in file.blocks if not block.broken]
    modern = not context.dialect(module).predates("module-repetition")
    # Wording a declaration is slow, and one that has its address to itself repeats nothing.
    counts = Counter(block.address for block in blocks)
    suspects = (block for block in blocks if counts[block.address] > 1 or block.type not in _NAMED)
    yield from _repeats(each for block in suspects for each in _declarations(block, modern))
    for block in blocks:
        if block.type == "resource" and len(block.blocks) > 1 and not block.file.is_json:
            yield from _repeats(((), each, _LIFECYCLE) for each in block.blocks_of("lifecycle"))
    for file in (*module.files, *module.value_files):
        if not file.is_json and not file.broken:
            for body in (file, *(each for block in file.blocks for each in _with_redefinitions(block))):
                yield from _redefined(body)


def _declarations(block: Block, modern: bool) -> Iterator[_Declaration]:
    if block.type == "locals":
        for name, local in block.attributes.items():
            wording = f'A local value named "{name}" was already defined'
            yield ("local", name), local, ("Duplicate local value definition", wording)
    elif block.type == "terraform":
        # Until 0.13, several required_providers blocks were merged.
        kinds = _SETTINGS if modern else ("backend",)
        yield from (((each.type,), each, _SETTINGS[each.type]) for each in block.blocks if each.type in kinds)
    elif block.type in _NAMED and len(block.labels) == 1 + (block.type in RESOURCE_BLOCKS):
        alias = block.value("alias") if block.type == "provider" else None
        summary, subject = (text.format(*block.labels) for text in _NAMED[block.type])
        yield (block.address, alias.text if alias else None), block, (summary, f"{subject} was already declared")


@evaluated.per_block
def _with_redefinitions(block: Block) -> Iterator[Block]:
    pending = [block]
    for each in pending:
        pending += each.blocks
        if len(each.attributes) + len(each.blocks) < len(each.items):
            yield each


def _redefined(body: Body) -> Iterator[Problem]:
    return _repeats(
        ((item.name,), item, ("Attribute redefined", f'The argument "{item.name}" was already set'))
        for item in body.items
        if isinstance(item, Attribute)
    )


def _repeats(declarations: Iterable[_Declaration]) -> Iterator[Problem]:
    firsts: dict[tuple[str | None, ...], Block | Attribute] = {}
    for key, item, (summary, start) in declarations:
        first = firsts.setdefault(key, item)
        if first is not item:
            earlier = first.header_location
            detail = f"{start} at {earlier.reported_path}:{earlier.line},{earlier.column}-{earlier.end_column}."
            related = (Related("first given here", earlier),)
            yield Problem(
                summary, detail, location=item.header_location, related=related, facts=(Duplicate(first, item),)
            )
