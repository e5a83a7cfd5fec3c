"""The built-in fields that say what a problem is about: its block, resource and provider."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from tfdoctor.hcl import RESOURCE_BLOCKS


def from_block(words: Sequence[str]) -> dict[str, str]:
    """From a top-level block's type and labels."""
    if not words:
        return {}
    fields = {"block_type": words[0]}
    if len(words) > 1:
        fields["block_name"] = words[-1] if len(words) == 2 else words[2]
        if words[0] in RESOURCE_BLOCKS:
            fields |= {"resource_type": words[1], "provider": words[1].partition("_")[0]}
        elif words[0] == "provider":
            fields["provider"] = words[1]
    return fields


def from_context(context: str) -> dict[str, str]:
    """From what follows `in` on a location line: `resource "a" "b"`, or `resource.a.b` for a JSON file."""
    return from_block(re.findall(r'[^\s".]+', context))


def address_in_root(fields: Mapping[str, str | None]) -> str | None:
    """For releases before 0.15, which print none: a file with no folder before it is in the root module."""
    if not fields.get("resource_type") or not re.fullmatch(r"[^/\\]+", fields.get("file") or ""):
        return None
    mode = "" if fields["block_type"] == "resource" else f"{fields['block_type']}."
    return f"{mode}{fields['resource_type']}.{fields['block_name']}"
