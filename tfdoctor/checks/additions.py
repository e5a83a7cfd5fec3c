"""What the Terragrunt units that run a module add to it, so that a name which it lacks may still be declared."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tfdoctor.checks.context import Context
from tfdoctor.workspace import Module
from tfdoctor.workspace.survey import MAX_SURVEYED_FOLDERS

if TYPE_CHECKING:
    from tfdoctor.workspace.generated import Generated


def may_declare(module: Module, context: Context, names: Sequence[str]) -> bool:
    """For the names that identify a declaration, such as `("var", "env")` or `("data", "aws_ami", "a")`."""
    return _may_add(
        module, context, lambda generated, own: own.declaration(names) is not None or generated.declares(names)
    )


def may_require_provider(module: Module, context: Context, name: str) -> bool:
    return _may_add(module, context, lambda generated, own: name in own.required_providers or generated.mentions(name))


def may_configure_provider(module: Module, context: Context, alias: str) -> bool:
    def adds(generated: Generated, own: Module) -> bool:
        is_own = own is not module and any(block.string("alias") == alias for block in own.blocks_of("provider"))
        return is_own or generated.mentions("alias")

    return _may_add(module, context, adds)


def _may_add(module: Module, context: Context, adds: Callable[[Generated, Module], bool]) -> bool:
    """`adds` gets what each unit generates, and the module in its own folder. What cannot be seen may add anything."""
    workspace = module.workspace
    if module.unit and module.unit.source.attribute:
        return True  # Its .tf files are copied in among those of its source.
    units = workspace.units_running(module)
    added = [(workspace.units.generated_by(unit), workspace.module(unit.directory)) for unit in units]
    if any(own.broken or adds(generated, own) for generated, own in added):
        return True
    start = f"Undeclared names in {workspace.name(module.directory)} are not reported"
    if unread := next(filter(None, (generated.unread for generated, _ in added)), None):
        context.notices.append(f"{start}: {unread.name} may generate their declarations.")
        return True
    if not workspace.survey.complete:
        reason = f"the search for Terragrunt units that declare them stopped after {MAX_SURVEYED_FOLDERS:,} folders"
        context.not_judged[module.directory] = f"{start}: {reason}."
        return True
    return False
