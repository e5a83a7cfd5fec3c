"""Write `to` for the path that a Terragrunt unit's own file spells out in an `include` or a dependency."""

from __future__ import annotations

import json
from collections.abc import Iterator

from tfdoctor.hcl import Call, Literal
from tfdoctor.model import Edit
from tfdoctor.semantics.units.paths import WrongPath
from tfdoctor.workspace import Site


def plan(site: Site, wrong: WrongPath, to: str) -> Iterator[Edit]:
    node, quoted = wrong.missing.node, json.dumps(to, ensure_ascii=False)
    # In a shared file the path starts at each unit in turn, and may be right for the others.
    if node.file is not wrong.unit.file or "{" in to:
        return
    if isinstance(node, Call) and wrong.missing.path is None:
        if not node.arguments:
            yield Edit(node.location, f"{node.name}({quoted})")
            return
        node = node.arguments[0]
    if isinstance(node, Literal):
        yield Edit(node.location, quoted)
