"""Finds advice that can do harm but is not marked `destructive`. The signs of it are in kb/_hazards.yaml."""

import re
from functools import cache
from typing import Any

from tfdoctor.knowledge.entry import listed
from tfdoctor.storage import folders, shipped


def unmarked_hazard(fix: Any) -> str | None:
    """What to tell the author of `fix`, or None if it is marked or shows no sign of harm."""
    if fix.get("safety") == "destructive":
        return None
    text = " ".join(" ".join([fix["description"], *listed(fix.get("commands")), fix.get("hcl", "")]).split())
    for pattern in _hazards()["harmless"]:
        text = re.sub(pattern, "", text, flags=re.IGNORECASE)
    for harm, signs in _hazards()["signs"].items():
        for sign in signs:
            if found := re.search(sign, text, re.IGNORECASE):
                return (
                    f"this advice {harm} (`{found[0].strip()}`). Give it a fix of its own with `safety: destructive`,"
                    " and say what is lost."
                )
    return None


@cache
def _hazards() -> Any:
    return shipped.load(folders.built_in_kb() / "_hazards.yaml")
