"""What can be read of a terragrunt.hcl with no evaluation but that of its paths."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path

from tfdoctor.hcl import Attribute, Block, Expression, File, Object, ObjectItem
from tfdoctor.workspace.source_tree import SourceTree
from tfdoctor.workspace.unit_paths import UNKNOWN, PathReader, is_local


class Unit:
    """A folder with a terragrunt.hcl."""

    def __init__(self, file: File, tree: SourceTree) -> None:
        self.file = file
        self._tree = tree

    @cached_property
    def includes(self) -> list[File]:
        """The included files that can be found in the repository."""
        values = (block.value("path") for block in self.file.blocks_of("include"))
        paths = (PathReader(self._tree, self.file, ()).path(value) for value in values if value)
        return [file for path in paths if path and (file := self._tree.file(path))]

    @property
    def source(self) -> Attribute | None:
        """The `source` of its `terraform` block, or else that of the last included file to have one."""
        blocks = (block for file in (self.file, *reversed(self.includes)) for block in file.blocks_of("terraform"))
        return next((block.attributes["source"] for block in blocks if "source" in block.attributes), None)

    @cached_property
    def source_directory(self) -> Path | None:
        """The module that the unit runs, when that is a folder of the repository."""
        return self.directory(self.source.value) if self.source else None

    @cached_property
    def _source_texts(self) -> list[str]:
        if self.source:
            return PathReader(self._tree, self.file, self.includes).texts(self.source.value)
        # A file that could not be found or read may set the source.
        return [] if self.is_read_whole else [UNKNOWN]

    @cached_property
    def is_read_whole(self) -> bool:
        """Whether every included file was found, and none has a syntax error."""
        found_all = len(self.includes) == len(self.file.blocks_of("include"))
        return found_all and not any(file.broken for file in (self.file, *self.includes))

    @cached_property
    def _source_paths(self) -> list[Path]:
        return [Path(os.path.normpath(self.file.path.parent / text)) for text in self._source_texts if is_local(text)]

    @cached_property
    def local_sources(self) -> list[Path]:
        """Each folder that `source` may name, whichever way its conditions go."""
        return list(filter(os.path.isdir, self._source_paths))

    @property
    def missing_source(self) -> Path | None:
        """The path that `source` is certain to name, if no folder is there."""
        certain = len(self._source_texts) == len(self._source_paths) == 1
        return self._source_paths[0] if certain and not self.local_sources else None

    def may_run(self, directory: Path) -> bool:
        """Whether the module in that folder may be the one that it runs.

        A remote source may be this repository at some tag, so it counts, like a computed one, if it ends alike:
        `git::URL//modules/app?ref=v1` and `"${local.base}/modules/app"` may both be any `modules/app`.
        """
        if directory in self._source_folders:
            return True
        is_top = directory == self._tree.repository
        return any(is_top if end is None else directory.as_posix().endswith(end) for end in self._source_endings)

    @cached_property
    def _source_folders(self) -> set[Path]:
        return {self.file.path.parent, *self.local_sources, *(Path(os.path.realpath(at)) for at in self.local_sources)}

    @cached_property
    def _source_endings(self) -> list[str | None]:
        return [_ending(text) for text in self._source_texts if not is_local(text)]

    def directory(self, value: Expression) -> Path | None:
        """The folder of the repository that a `source` or `config_path` names."""
        path = PathReader(self._tree, self.file, self.includes).path(value)
        return path if path and os.path.isdir(path) else None  # noqa: PTH112 - Path.is_dir raises on a long name

    @property
    def inputs(self) -> dict[str, ObjectItem]:
        """The `inputs` that this file writes out, by name."""
        value = self.file.value("inputs")
        return {item.name: item for item in value.items if item.name} if isinstance(value, Object) else {}

    @property
    def dependencies(self) -> dict[str, Block]:
        return {block.labels[0]: block for block in self.file.blocks_of("dependency") if block.labels}


def _ending(source: str) -> str | None:
    """How the path of a remote or computed source ends. None for the top of a remote repository."""
    address = re.sub(r"://+", ":", source.partition("?")[0])
    if UNKNOWN not in address and "//" not in address:
        return None
    known = address.rpartition(UNKNOWN)[2].rpartition("//")[2].rpartition("../")[2]
    return re.sub(r"(?:/|^)\.(?=/|$)|\.git$|/+$|^\.\.$|.*/\.\.$", "", known)
