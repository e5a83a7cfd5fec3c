"""What Terragrunt may write into a module before it runs it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tfdoctor.hcl import Block, Call, Conditional, Expression, File, Reference, Template
from tfdoctor.workspace.names import is_configuration
from tfdoctor.workspace.source_tree import SourceTree
from tfdoctor.workspace.unit_paths import UNKNOWN, PathReader

_BLOCK_TYPES = {"var": "variable", "module": "module"}
# An interpolation that starts a line, or stands in a block's header, may write any declaration.
_COMPUTED_DECLARATION = re.compile(
    r'^[ \t]*"?\$\{|\b(?:variable|module|resource|data|ephemeral)[ \t]+[^\n={]*\$\{', re.MULTILINE
)
_COPIES_FILES = re.compile(r"\.(?:tf|tofu)\b|\b(?:cp|ln|rsync)\b")


class Generated:
    """The text that the `generate` blocks in `files` write for one unit. It is searched, never evaluated."""

    def __init__(self, tree: SourceTree, unit: File, includes: Sequence[File], files: Iterable[File]) -> None:
        self._tree, self._unit, self._includes = tree, unit, includes
        self._texts: list[str] = []
        self.copied: set[Path] = set()
        """The files that `contents` is read from."""
        self.replaced: set[str] = set()
        """The names of the files that it overwrites or may remove."""
        self.has_copying_hook = False
        """Whether a hook may bring in files or folders before the engine starts."""
        self.unread: File | None = None
        """A file that writes configuration which cannot be worked out, and so may declare anything."""
        for file in files:
            if not self._read_file(file):
                self.unread = self.unread or file

    def declares(self, names: Sequence[str]) -> bool:
        """Whether the text has the block or local value that a reference, such as `("var", "env")`, starts with."""
        name = re.escape(names[-1])
        if names[0] == "local":
            pattern = rf"(?s)\blocals\b.*(?:[\s{{]|\\n){name}\s*="
        else:
            before = _BLOCK_TYPES.get(names[0]) or re.escape(names[-2])
            pattern = rf'{before}[\\" \t]+{name}(?![\w-])'
        return any(re.search(pattern, text) for text in self._texts)

    def mentions(self, word: str) -> bool:
        return any(word in text for text in self._texts)

    def _read_file(self, file: File) -> bool:
        """Whether all that it writes could be read."""
        read = [self._read_block(block) for block in file.blocks_of("generate")]
        # `generate = local.common.generate` names blocks of another file, but a value may also be built in place.
        in_place = (value := file.value("generate")) and not isinstance(value.unwrapped, Reference)
        hooks = (inner for outer in file.blocks_of("terraform") for inner in outer.blocks if "hook" in inner.type)
        copies = any(_COPIES_FILES.search(hook.text) for hook in hooks)
        self.has_copying_hook |= copies
        return all(read) and not (in_place or copies or file.broken)

    def _read_block(self, block: Block) -> bool:
        path, contents = block.string("path"), block.value("contents")
        if path and (block.string("if_exists") == "overwrite" or block.string("if_disabled") == "remove"):
            self.replaced.add(path)
        if contents is None or (path and not is_configuration(Path(path).name)):
            return True
        text = self._contents(contents.unwrapped)
        if text is None or (path or "").endswith(".json"):
            return False
        self._texts.append(text)
        return not _COMPUTED_DECLARATION.search(text)

    def _contents(self, value: Expression) -> str | None:
        if isinstance(value, Call) and value.name in ("file", "templatefile") and value.arguments:
            return self._copied_text(value.arguments[0])
        if isinstance(value, Conditional):
            then, otherwise = self._contents(value.then.unwrapped), self._contents(value.otherwise.unwrapped)
            return None if then is None or otherwise is None else f"{then}\n{otherwise}"
        return value.text if isinstance(value, Template) else value.string

    def _copied_text(self, path: Expression) -> str | None:
        """Terragrunt's releases differ on whether a relative path starts at the unit or at the file that names it."""
        names = PathReader(self._tree, self._unit, self._includes).texts(path)
        folders = (self._unit.path.parent, path.file.path.parent)
        places = {Path(os.path.normpath(folder / name)) for name in names for folder in folders}
        files = [file for at in sorted(places) if self._tree.contains(at) and (file := self._tree.file(at))]
        self.copied.update(file.path for file in files)
        if not files or any(UNKNOWN in name for name in names) or any(file.unreadable for file in files):
            return None
        return "\n".join(file.text for file in files)
