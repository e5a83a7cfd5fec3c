"""What the rules about `moved`, `removed` and `import` blocks share."""

from tfdoctor.checks.problems import not_static, problem
from tfdoctor.hcl import Block, Parentheses, Reference
from tfdoctor.model import Problem
from tfdoctor.semantics.targets import Target
from tfdoctor.workspace import Module


def blocks(module: Module, block_type: str) -> list[Block]:
    """Those that can be judged. In JSON an address is a string, which is not read."""
    found = module.blocks_of(block_type)
    return [block for block in found if not (block.broken or block.file.is_json or block.file.is_override)]


def malformed(block: Block, argument: str) -> Problem | None:
    """The problem of an argument that is no address. Only an `import` may compute an instance key."""
    value = block.value(argument)
    if value is None or isinstance(value, Parentheses):
        return None
    if target := Target.of(value):
        return None if target.is_static or block.type == "import" else not_static(value)
    if not isinstance(value, Reference) or any(step.kind == "splat" for step in value.steps):
        return not_static(value)
    detail = "Resource specification must include a resource type and name, and end with them or an instance key."
    return problem("Invalid address", detail, value)
