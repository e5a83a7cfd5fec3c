"""Works out the local paths that a Terragrunt unit writes with its locals and path functions."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from tfdoctor.hcl import Call, Conditional, Expression, File, Reference, Template
from tfdoctor.workspace.names import TERRAGRUNT_FILE
from tfdoctor.workspace.source_tree import SourceTree

UNKNOWN = "\0"
"""Stands in a text for a part that cannot be worked out."""

_MOST_ALTERNATIVES = 32
_MOST_STEPS = 100
"""Past this many expressions a path is unknown, which also ends a cycle of locals."""


def is_local(text: str) -> bool:
    """Whether it is a path with no unknown part, and not the address of something to download."""
    return not re.search(r"[?\0]|::|://|@.*:|^(?:github\.com|gitlab\.com|bitbucket\.org)/", text)


class PathReader:
    """For one path. Whatever else an expression does makes it unknown."""

    def __init__(self, tree: SourceTree, unit: File, includes: Sequence[File]) -> None:
        self._tree, self._unit, self._includes = tree, unit, includes
        self._here = unit.path.parent
        self._steps = 0

    def path(self, value: Expression) -> Path | None:
        """None for a remote source, and for a place outside the repository."""
        text, *others = self.texts(value)
        if others or not is_local(text):
            return None
        path = Path(os.path.normpath(self._here / text))
        return path if self._tree.contains(path) else None

    def texts(self, value: Expression) -> list[str]:
        """Each text that it may have: `c ? "a/${env()}" : "b"` gives `a/` followed by `UNKNOWN`, and `b`."""
        self._steps += 1
        found = list(dict.fromkeys(self._texts(value))) if self._steps <= _MOST_STEPS else []
        return found if 0 < len(found) <= _MOST_ALTERNATIVES else [UNKNOWN]

    def _texts(self, value: Expression) -> list[str]:
        match value.unwrapped:
            case Template() as template if not template.heredoc:
                return self._joined(template)
            case Conditional(then=then, otherwise=otherwise):
                return [*self.texts(then), *self.texts(otherwise)]
            case Reference(names=("local", name), steps=[_]):
                return self._local(File.of(value), name)
            case Reference(names=("include", label, "locals", name), steps=[_, _, _]):
                return self._local(self._included(label), name)
            case Call(name=name, arguments=arguments):
                given = [self.texts(each) for each in arguments]
                known = all(len(texts) == 1 and UNKNOWN not in texts[0] for texts in given)
                text = self._call(File.of(value), name, [texts[0] for texts in given]) if known else None
            case other:
                text = other.string
        return [] if text is None else [text]

    def _joined(self, template: Template) -> list[str]:
        data, texts, at = template.segment.data, [""], template.start + 1
        for part in template.parts:
            before = data[at : part.start].decode().rstrip()
            if not before.endswith("${") or len(texts) > _MOST_ALTERNATIVES:
                return []
            texts = ["".join(each) for each in product(texts, [before.removesuffix("${")], self.texts(part))]
            at = data.find(b"}", part.end) + 1
        return [text + data[at : template.end - 1].decode() for text in texts]

    def _local(self, file: File | None, name: str) -> list[str]:
        values = (block.value(name) for block in (file.blocks_of("locals") if file else ()))
        value = next(filter(None, values), None)
        return self.texts(value) if value else []

    def _included(self, label: str | None) -> File | None:
        blocks = self._unit.blocks_of("include")
        if len(blocks) != len(self._includes):
            return None
        files = [file for block, file in zip(blocks, self._includes, strict=True) if label in (None, *block.labels)]
        return files[0] if len(files) == 1 else None

    def _call(self, file: File, name: str, arguments: list[str]) -> str | None:
        first = arguments[0] if arguments else None
        match name:
            case "get_terragrunt_dir" | "get_original_terragrunt_dir":
                return str(self._here)
            case "get_repo_root" | "get_path_to_repo_root":
                return str(self._tree.repository)
            case "dirname" if first:
                return str(Path(first).parent)
            case "basename" if first:
                return Path(first).name
            case "find_in_parent_folders":
                places = (folder / (first or TERRAGRUNT_FILE) for folder in self._here.parents)
                return next((str(at) for at in places if self._tree.contains(at) and os.path.lexists(at)), None)
        parent = self._included(first) if file is self._unit else file
        match name:
            case "get_parent_terragrunt_dir" if parent:
                return str(parent.path.parent)
            case "path_relative_from_include" if parent:
                return os.path.relpath(parent.path.parent, self._here)
            case "path_relative_to_include" if parent:
                return os.path.relpath(self._here, parent.path.parent)
        return None
