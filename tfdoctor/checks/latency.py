"""Arguments that the engine evaluates only in some runs, or in none, so that a fault in their value is latent."""

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Attribute, Block
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module


def may_go_unread(module: Module, context: Context, attribute: Attribute) -> bool:
    if any(evaluated.guards(attribute)):
        return not context.comes_to(module, attribute)  # A `dynamic` block may make no block.
    if not attribute.blocks or attribute.file.is_override or attribute not in evaluated.attributes(attribute.blocks[0]):
        return False
    top = module.merged(attribute.blocks[0])
    match [block.type for block in attribute.blocks]:
        case ["provider", *_]:
            return _is_unused(module, top)
        case ["resource", "connection"]:
            return not top.blocks_of("provisioner")
        case ["resource", "lifecycle"]:
            return attribute.name == "replace_triggered_by" and evaluated.repetition(top) is not None
        case ["import"]:
            return attribute.name == "id" and "for_each" in top.attributes
    return False


def _is_unused(module: Module, provider: Block) -> bool:
    name, alias = module.provider_name(provider), provider.string("alias")
    if alias:
        return not any(f"{name}.{alias}" in file.text for file in module.files)
    return not module.may_use_provider(name)
