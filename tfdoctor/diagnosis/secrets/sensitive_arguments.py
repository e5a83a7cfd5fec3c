"""The arguments that a provider marks as sensitive, whatever their names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tfdoctor.hcl import RESOURCE_BLOCKS
from tfdoctor.workspace import Site

_NOT_NAMES = ("dynamic", "content")


@lru_cache(maxsize=1024)
def of(block_type: str, label: str) -> tuple[tuple[str, ...], ...]:
    """Their paths in a block such as `resource "aws_ssm_parameter"`, in any release."""
    if block_type not in (*RESOURCE_BLOCKS, "provider"):
        return ()
    from tfdoctor.schemas import rulebook

    is_provider = block_type == "provider"
    subject = block_type if is_provider else f"{block_type}.{label}".removeprefix("resource.")
    by_release = rulebook.named(label if is_provider else label.partition("_")[0]).subject(subject)
    found = (
        path
        for rules in by_release.values()
        for path, own in rules.items()
        if any(each.kind == "sensitive" for each in own)
    )
    return tuple(dict.fromkeys(found))


def include(written: Sequence[str]) -> bool:
    """Whether a value is in one, by the names that lead to it: `("resource", "aws_ssm_parameter", "a", "value")`."""
    paths = of(*written[:2]) if len(written) > 2 else ()
    inner = (
        tuple(name for name in written[2 if written[0] == "provider" else 3 :] if name not in _NOT_NAMES)
        if paths
        else ()
    )
    # A log quotes a line without the blocks around it.
    return bool(inner) and any(inner[: len(path)] == path or inner[0] == path[-1] for path in paths)


def may_be_in(text: str) -> bool:
    """A quick test of the text of top-level blocks, to tell whether it is worth reading."""
    headers = re.findall(r"""^[ \t]*(resource|data|ephemeral|provider)[ \t]+"?(\w+)""", text, re.MULTILINE)
    return any(path[-1] in text for header in headers for path in of(*header))


def holds(site: Site | None) -> bool:
    """Whether the site is in one."""
    if not (site and site.attribute and site.blocks):
        return False
    top, *inner = site.blocks
    return include([top.type, *top.labels, *(block.name for block in inner), site.attribute.name])
