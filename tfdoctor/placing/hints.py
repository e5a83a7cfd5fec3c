"""The place that an entry's `place` points to, such as the `provider` block of the resource that failed."""

import re

from tfdoctor.hcl import RESOURCE_BLOCKS, Block
from tfdoctor.model import Problem, Related
from tfdoctor.placing import addresses, narrowing
from tfdoctor.workspace import Module, Site


def find(
    working: Module, root: Module, problem: Problem, site: Site | None, kind: str | None, argument: str | None
) -> Related | None:
    block = site.top if site else None
    if kind == "provider":
        block = _provider(root, problem, site)
    elif kind == "backend":
        generated = working.unit.file.blocks_of("remote_state") if working.unit else []
        block = next(iter(generated), root.backend)
    elif kind == "terraform":
        settings = root.blocks_of("terraform")
        block = next(
            (b for b in settings if argument and narrowing.at_argument(b, argument)), next(iter(settings), None)
        )
    if block and argument and (location := narrowing.at_argument(block, argument)):
        return Related(f"`{argument}` is set here", location)
    return Related(f"the {kind} block is here", block.header_location) if block and kind else None


def _provider(root: Module, problem: Problem, site: Site | None) -> Block | None:
    top = site.top if site else None
    if top and top.type == "provider":
        return top
    if site and top and top.type in RESOURCE_BLOCKS:
        alias = (top.provider or "").partition(".")[2] or None
        source = site.module.provider_source(site.module.provider_name(top))
        return addresses.provider_block(site.module, source, alias) or addresses.provider_block(root, source, alias)
    blocks = [block for block in root.blocks_of("provider") if block.labels and "alias" not in block.attributes]
    words = set(re.findall(r"[a-z0-9]+", f"{problem.address or ''} {narrowing.message_of(problem)}".lower()))
    named = [block for block in blocks if block.labels[0] in words] or blocks
    return named[0] if len(named) == 1 else None
