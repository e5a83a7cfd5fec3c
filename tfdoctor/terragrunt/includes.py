"""`include` blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from tfdoctor.hcl import Block
from tfdoctor.terragrunt.dependencies import truth
from tfdoctor.terragrunt.facts import MissingPath

if TYPE_CHECKING:
    from pathlib import Path

    from tfdoctor.terragrunt.configuration import Configuration

_STRATEGIES = ("shallow", "deep", "no_merge")


class Include(NamedTuple):
    block: Block
    label: str
    """Empty for a bare `include`."""
    path: Path | None
    """None if it is hidden, or outside the repository."""
    configuration: Configuration | None
    """None if the file cannot be found, or if it is not known how it is merged."""
    strategy: str | None
    is_exposed: bool | None


def read_include(owner: Configuration, block: Block) -> Include:
    settings = {name: owner.value(attribute) for name, attribute in block.attributes.items()}
    given, run = settings.get("path"), owner.run
    path = run.locate(owner.directory, given.data) if given and isinstance(given.data, str) else None
    file = run.file(path) if path else None
    if given and path and not file:
        owner.facts.append(MissingPath("include", block.attributes["path"].value, given, path, reached=True))
    chosen = settings["merge_strategy"].data if "merge_strategy" in settings else "shallow"
    strategy = chosen if chosen in _STRATEGIES else None
    is_exposed = truth(settings["expose"]) if "expose" in settings else False
    configuration = owner.included(file) if file and strategy else None
    return Include(block, "".join(block.labels), path, configuration, strategy, is_exposed)
