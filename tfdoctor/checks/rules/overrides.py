"""What an override file may not hold: something with no original, and the blocks that cannot be overridden."""

from collections.abc import Iterator, Sequence

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Attribute, Block, Tuple
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

_WITHOUT_ORIGINAL = {
    "resource": "Missing resource to override",
    "data": "Missing data resource to override",
    "module": "Missing module call to override",
    "variable": "Missing base variable declaration to override",
    "output": "Missing base output definition to override",
    "locals": "Missing base local value definition to override",
    "provider": "Missing base provider configuration for override",
}


def check(module: Module, context: Context) -> Iterator[Problem]:
    overrides = [block for file in module.files if file.is_override for block in file.blocks]
    if not overrides or context.dialect(module).predates("first-class-expressions"):
        return
    ordinary = [file for file in module.files if not file.is_override]
    originals = {names for file in ordinary for block in file.blocks for names, _ in _declarations(block)}
    for block in overrides:
        yield from _forbidden(block)
        # Overrides alone in a folder are there to be copied elsewhere.
        for names, item in _declarations(block) if ordinary and not module.broken else ():
            if names not in originals and not _may_be_added(module, context, names):
                detail = (
                    f"There is no {'.'.join(names)}. "
                    "An override file can only override what was already defined in a primary configuration file."
                )
                yield problem(_WITHOUT_ORIGINAL[block.type], detail, item)


def _declarations(block: Block) -> Iterator[tuple[tuple[str, ...], Block | Attribute]]:
    """What needs an original, by the names of its address. A provider's default configuration needs none."""
    if block.type == "locals":
        yield from ((("local", name), local) for name, local in block.attributes.items())
    elif block.type == "provider":
        if alias := block.string("alias"):
            yield ("provider", *block.labels, alias), block
    elif block.type in _WITHOUT_ORIGINAL and block.labels:
        yield tuple(block.address.split(".")), block


def _may_be_added(module: Module, context: Context, names: Sequence[str]) -> bool:
    if names[0] == "provider":
        return additions.may_configure_provider(module, context, names[-1])
    return additions.may_declare(module, context, names)


def _forbidden(block: Block) -> Iterator[Problem]:
    if block.type in ("moved", "import"):
        detail = "These blocks can appear only in normal files, not in override files."
        yield problem(f"Cannot override '{block.type}' blocks", detail, block)
    holders = block.blocks_of("lifecycle") if block.type in ("resource", "data") else []
    holders += [block] if block.type in ("variable", "output") else []
    rules = [each for holder in holders for each in holder.blocks if each.type.endswith(("condition", "validation"))]
    for each in [block] if block.type == "check" else rules:
        yield problem(
            f"Can't override {each.type} blocks", f'Override files cannot override "{each.type}" blocks.', each
        )
    dependencies = block.value("depends_on") if block.type in ("resource", "data", "module", "output") else None
    if isinstance(dependencies, Tuple) and dependencies.items:
        yield problem("Unsupported override", "The depends_on argument may not be overridden.", dependencies.items[0])
