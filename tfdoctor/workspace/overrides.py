"""How a block in an override file merges into the original."""

from __future__ import annotations

from tfdoctor.hcl import Attribute, Block


def merge(base: Block, override: Block) -> Block:
    """Arguments replace by name and nested blocks by type, except that `lifecycle` merges argument by argument."""
    replaced = {item.name for item in override.items}
    items = [item for item in base.items if item.name not in replaced]
    lifecycles = base.blocks_of("lifecycle")
    for item in override.items:
        merges = isinstance(item, Block) and item.type == "lifecycle" and lifecycles
        items.append(merge(lifecycles[0], item) if merges and isinstance(item, Block) else item)
    if base.type != "lifecycle" and any(item.name == "count" for item in items):
        # The engine refuses the two only in one block. Where they meet by merging, it goes by `count`.
        items = [item for item in items if item.name != "for_each"]
    return base.with_items(items, broken=base.broken or override.broken)


def without_replaced(blocks: list[Block]) -> list[Block]:
    """The blocks, in load order, without each local value and backend that a later override file replaces."""
    kept: list[Block] = []
    replaced: set[str | None] = set()
    for block in reversed(blocks):
        settings = [_setting(block, item) for item in block.items] if block.type in ("locals", "terraform") else []
        if replaced.intersection(settings):
            items = [item for item, setting in zip(block.items, settings, strict=True) if setting not in replaced]
            kept.append(block.with_items(items, broken=block.broken))
        else:
            kept.append(block)
        if block.file.is_override:
            replaced.update(filter(None, settings))
    return kept[::-1]


def _setting(block: Block, item: Attribute | Block) -> str | None:
    if block.type == "locals":
        return f"local.{item.name}"
    return "backend" if item.name in ("backend", "cloud") else None
