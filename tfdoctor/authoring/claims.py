"""Finds what a cause claims or advises although none of its conditions has looked."""

import re
from collections.abc import Iterator
from typing import Any

from tfdoctor.knowledge.document import Key

_UPGRADE = re.compile(r"(?:Or u|U)pgrade (?:Terraform )?to (?:Terraform )?[01]\.\d|Run Terraform \d")
_ENGINE_UPGRADE = re.compile(r"\bupgrade Terraform\b", re.IGNORECASE)
_ENGINE_RELEASE = re.compile(r"\b(?:needs|before) Terraform \d", re.IGNORECASE)
_NOT_IN_STATE = re.compile(r"\b(?:not in|outside) (?:this|the) state")
_IMPORT = re.compile(r"\bimport\b", re.IGNORECASE)


def unproved(cause: Any) -> Iterator[tuple[Key, str]]:
    """Each place within `cause`, with what to tell its author."""
    fixes = cause.get("fixes", ())
    blames_release = _ENGINE_RELEASE.search(f"{cause['title']} {cause['explanation']}")
    for number, fix in enumerate(fixes):
        advises_upgrade = _UPGRADE.match(fix["description"]) or (
            blames_release and _ENGINE_UPGRADE.match(fix["description"])
        )
        if advises_upgrade and "before" not in fix and "before" not in cause:
            yield ["fixes", number], "the run may have that release already. Give this fix, or its cause, a `before`."
    advises_import = any(_IMPORT.search(fix["description"]) for fix in fixes)
    is_exists = "already" in cause["title"] and _NOT_IN_STATE.search(cause["title"])
    if cause.get("confidence") == "confirmed" and is_exists and advises_import:
        yield ["title"], "nothing has read the state, where another block may hold this object. Make it `likely`."
