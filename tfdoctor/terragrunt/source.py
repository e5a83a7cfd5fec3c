"""Which module a unit runs."""

import os
import re
from functools import cached_property
from pathlib import Path

from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.texts import UNKNOWN, possible_texts


def is_local(text: str) -> bool:
    """Whether it is a path with no unknown part, and not the address of something to download."""
    return not re.search(r"[?\0]|::|://|@.*:|^(?:github\.com|gitlab\.com|bitbucket\.org)/", text)


class UnitSource:
    """The `source` of the `terraform` block, which a unit need not have."""

    def __init__(self, unit: UnitFile) -> None:
        self._unit = unit
        found = unit.source
        self.attribute = found[0] if found else None
        self.value = found[1] if found else None

    @cached_property
    def texts(self) -> list[str]:
        """Each that it may be, with `UNKNOWN` for what is hidden."""
        if self.value:
            return possible_texts(self._unit, self.value)
        # A file that could not be found or read may set it.
        return [] if self._unit.is_whole else [UNKNOWN]

    @cached_property
    def directory(self) -> Path | None:
        """The module, when it is one folder of the repository."""
        run, texts = self._unit.run, self.texts
        path = run.locate(self._unit.directory, texts[0]) if len(texts) == 1 and is_local(texts[0]) else None
        return path if path and run.is_folder(path) else None

    @cached_property
    def _paths(self) -> list[Path]:
        return [Path(os.path.normpath(self._unit.directory / text)) for text in self.texts if is_local(text)]

    @cached_property
    def candidates(self) -> list[Path]:
        """Each folder that it may name, whichever way its conditions go."""
        return list(filter(self._unit.run.is_folder, self._paths))

    @property
    def missing(self) -> Path | None:
        """The path that it is certain to name, if no folder is there."""
        return self._paths[0] if self.value and self.value.known and self._paths and not self.candidates else None

    def may_be(self, directory: Path) -> bool:
        """Whether the module in that folder may be the one that the unit runs.

        A remote source may be this repository at some tag, so it counts, like a computed one, if it ends alike:
        `git::URL//modules/app?ref=v1` and `"${get_env("BASE")}/modules/app"` may both be any `modules/app`.
        """
        if directory in self._folders:
            return True
        is_top = directory == self._unit.run.root
        return any(is_top if end is None else directory.as_posix().endswith(end) for end in self._endings)

    @cached_property
    def _folders(self) -> set[Path]:
        return {self._unit.directory, *self.candidates, *(Path(os.path.realpath(at)) for at in self.candidates)}

    @cached_property
    def _endings(self) -> list[str | None]:
        return [_ending(text) for text in self.texts if not is_local(text)]


def _ending(source: str) -> str | None:
    """How the path of a remote or computed source ends. None for the top of a remote repository."""
    address = re.sub(r"://+", ":", source.partition("?")[0])
    if UNKNOWN not in address and "//" not in address:
        return None
    known = address.rpartition(UNKNOWN)[2].rpartition("//")[2].rpartition("../")[2]
    return re.sub(r"(?:/|^)\.(?=/|$)|\.git$|/+$|^\.\.$|.*/\.\.$", "", known)
