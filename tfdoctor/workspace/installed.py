"""The record that `init` keeps of the modules that it installed."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from tfdoctor.versions import Constraint

MANIFEST = Path(".terraform", "modules", "modules.json")


class Installed(NamedTuple):
    source: str
    version: str | None
    directory: Path

    def is_for(self, source: str, constraint: str | None) -> bool:
        """Whether the call still asks for this. `init` adds a host or a scheme to the source that it records."""
        if _plain(source) not in _plain(self.source) or source.partition("?")[2] != self.source.partition("?")[2]:
            return False
        if constraint is None or self.version is None:
            return True
        allowed = Constraint.parse(constraint)
        return allowed is not None and allowed.allows(self.version)


def _plain(source: str) -> str:
    return source.partition("?")[0].replace(".git", "").replace(":", "/").lower()


def read_manifest(root: Path, text: str) -> dict[tuple[str, ...], Installed]:
    """The installed modules, by the names of the calls that lead to each. A damaged manifest records nothing."""
    try:
        return {
            tuple(entry["Key"].split(".")): Installed(
                str(entry["Source"]),
                str(entry["Version"]) if entry.get("Version") else None,
                Path(os.path.normpath(root / entry["Dir"].replace("\\", "/"))),
            )
            for entry in json.loads(text)["Modules"]
            if entry["Key"]
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
