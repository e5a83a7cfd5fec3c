"""What Terragrunt may write into a module before it runs it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from tfdoctor.hcl import Attribute, Reference
from tfdoctor.terragrunt.generation import GeneratedFile
from tfdoctor.terragrunt.texts import UNKNOWN
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace.names import is_configuration

_BLOCK_TYPES = {"var": "variable", "module": "module", "output": "output"}
# A hidden part that starts a line, or stands in a block's header, may write any declaration.
_HIDDEN_DECLARATION = re.compile(
    rf"^[ \t]*{UNKNOWN}|\b(?:variable|output|module|resource|data|ephemeral)[ \t]+[^\n={{]*{UNKNOWN}", re.MULTILINE
)
_COPIES_FILES = re.compile(r"\.(?:tf|tofu)\b|\b(?:cp|ln|rsync)\b")


class Generated:
    """The text that one unit's `generate` blocks write. It is searched, not parsed, since parts may be hidden."""

    def __init__(self, unit: Unit, lenders: Sequence[Unit] = ()) -> None:
        """`lenders` are other files whose blocks it may use."""
        self._units = (unit, *lenders)
        self._texts: list[str] = []
        self.replaced: set[str] = set()
        """The names of the files that it overwrites or may remove."""
        copying = [hook.file for each in self._units for hook in each.hooks if _COPIES_FILES.search(hook.text)]
        self.has_copying_hook = bool(copying)
        """Whether a hook may bring in files or folders before the engine starts."""
        unseen = [file.node.file for each in self._units for file in each.generated_files if not self._read(file)]
        broken = [file for each in self._units for file in (each.file, *each.includes) if file.broken]
        self.unread = next(iter([*unseen, *copying, *broken]), None)
        """A file that writes configuration which cannot be worked out, and so may declare anything."""

    def declares(self, names: Sequence[str]) -> bool:
        """Whether the text has the block or local value that a reference, such as `("var", "env")`, starts with."""
        name = re.escape(names[-1])
        if names[0] == "local":
            pattern = rf"(?s)\blocals\b.*[\s{{]{name}\s*="
        else:
            before = _BLOCK_TYPES.get(names[0]) or re.escape(names[-2])
            pattern = rf'{before}[" \t]+{name}(?![\w-])'
        return any(re.search(pattern, text) for text in self._texts)

    def mentions(self, word: str) -> bool:
        return any(word in text for text in self._texts)

    def copies(self, path: Path) -> bool:
        """Whether the text may come from that file of configuration, which a unit has no other reason to read."""
        return any(unit.has_read(path) for unit in self._units)

    def _read(self, file: GeneratedFile) -> bool:
        """Whether all that it declares can be seen."""
        if file.path and (file.if_exists == "overwrite" or file.if_disabled == "remove"):
            self.replaced.add(file.path)
        if _is_borrowed(file) or (file.path and not is_configuration(Path(file.path).name)):
            return True
        self._texts += file.texts
        return not (file.path or "").endswith(".json") and not any(map(_HIDDEN_DECLARATION.search, file.texts))


def takes_blocks_from_elsewhere(unit: Unit) -> bool:
    return any(map(_is_borrowed, unit.generated_files))


def _is_borrowed(file: GeneratedFile) -> bool:
    """`generate = local.common.generate` names the blocks of another file."""
    is_reference = isinstance(file.node, Attribute) and isinstance(file.node.value.unwrapped, Reference)
    return is_reference and file.path is None
