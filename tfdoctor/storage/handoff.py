"""Hands reports from the command line to any language server that is running, through the user's state folder.

Each report is a file of its own, so that quick runs do not overwrite each other and several servers can read one.
"""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tfdoctor.storage import folders

FORMAT_VERSION = 1
_KEEP_NS = 60 * 10**9


def publish(directory: str | Path, document: dict[str, Any]) -> None:
    """Leave `document` for the editors that have `directory` open. It never raises: a run must not fail for this."""
    with suppress(OSError, ValueError):
        spool = _spool()
        spool.mkdir(mode=0o700, parents=True, exist_ok=True)
        now = time.time_ns()
        envelope = {"format_version": FORMAT_VERSION, "directory": str(Path(directory).absolute()), "report": document}
        draft = spool / f"{now:020}-{os.getpid()}.part"
        draft.write_text(json.dumps(envelope), encoding="ascii")
        draft.replace(draft.with_suffix(".json"))
        oldest = f"{now - _KEEP_NS:020}"
        for name in os.listdir(spool):  # noqa: PTH208 - most names need no path
            if name < oldest:
                (spool / name).unlink(missing_ok=True)


class Inbox:
    """The reports published since it was made."""

    def __init__(self) -> None:
        self._spool = _spool()
        self._seen = self._list()

    def collect(self) -> list[tuple[Path, dict[str, Any]]]:
        """New reports with their absolute folders, oldest first. A damaged one, or another format, is passed over."""
        present = self._list()
        fresh, self._seen = present - self._seen, present
        deliveries = []
        for path in sorted(fresh):
            with suppress(OSError, ValueError, KeyError, TypeError):
                envelope = json.loads(path.read_bytes())
                if envelope["format_version"] == FORMAT_VERSION:
                    deliveries.append((Path(envelope["directory"]), dict(envelope["report"])))
        return deliveries

    def _list(self) -> set[Path]:
        with suppress(OSError):
            return set(self._spool.glob("*.json"))
        return set()


def _spool() -> Path:
    return folders.state() / "reports"
