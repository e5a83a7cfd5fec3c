"""Compiles kb/ into the wheel's snapshot. See tfdoctor/storage/snapshot.py."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SnapshotHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads kb/ in the checkout, where entries change.
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tfdoctor.knowledge.compilation import compile_snapshot
        from tfdoctor.storage.snapshot import FILE_NAME

        self._scratch = TemporaryDirectory()
        path = Path(self._scratch.name, FILE_NAME)
        path.write_bytes(compile_snapshot(Path(self.root, "kb")))
        build_data["force_include"][str(path)] = f"tfdoctor/kb/{FILE_NAME}"
