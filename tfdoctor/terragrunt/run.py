"""What the files of one unit share while they are evaluated."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Protocol

from tfdoctor.evaluator.frame import Budget, Repository, Shared
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import File
from tfdoctor.storage.folders import TERRAGRUNT_FILE

STACK_FILE = "terragrunt.stack.hcl"
VALUES_FILE = "terragrunt.values.hcl"
AUTOINCLUDE_FILE = "terragrunt.autoinclude.hcl"


class RootedRepository(Repository, Protocol):
    @property
    def repository(self) -> Path:
        """Its top folder."""


class UnitRun:
    """One unit under one command. It is the evaluator's `Repository` too, so it knows every path that was needed."""

    def __init__(
        self,
        repository: RootedRepository,
        directory: Path,
        budget: Budget,
        parsed: dict[tuple[str, Path | None], Value],
        command: str | None = None,
        mocked: Collection[str] = (),
    ) -> None:
        self._repository, self._parsed = repository, parsed
        self.root = repository.repository
        self.directory = directory
        self.budget = budget
        self.command = command
        """Terraform's subcommand, such as `plan`, if it is known."""
        self.mocked = mocked
        """The labels of the dependencies that have no outputs yet."""
        self.looked_at: set[Path] = set()
        """Every path that was asked for, whether or not a file is there."""
        self.absent_folders: set[Path] = set()

    def shared(self, directory: Path) -> Shared:
        """For a file whose relative paths start in `directory`."""
        shared = Shared(self, directory, budget=self.budget)
        shared.parsed = self._parsed
        return shared

    def contains(self, path: Path) -> bool:
        return self._repository.contains(path)

    def file(self, path: Path) -> File | None:
        self.looked_at.add(path)
        return self._repository.file(path)

    def name(self, path: Path) -> str:
        return self._repository.name(path)

    def file_names(self, directory: Path) -> list[str]:
        self.looked_at.add(directory)
        return self._repository.file_names(directory)

    def locate(self, start: Path, text: str) -> Path | None:
        """The absolute path that `text` names from `start`. None if it is not in the repository."""
        path = Path(os.path.normpath(start / text))
        return path if "\\" not in text and self.contains(path) else None

    def exists(self, path: Path) -> bool:
        """Whether a folder or a file, saved or not, is there."""
        self.looked_at.add(path)
        return os.path.exists(path) or self.file(path) is not None  # noqa: PTH110 - Path.exists raises on a long name

    def is_folder(self, path: Path) -> bool:
        found = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a long name
        if not found:
            self.absent_folders.add(path)
        return found

    def git_root(self, directory: Path) -> Path | None:
        """The nearest folder with a `.git`, going up no further than the repository's top."""
        for folder in (directory, *directory.parents):
            if os.path.lexists(folder / ".git"):
                return folder
            if folder == self.root:
                break
        return None

    def configuration_path(self, path: Path) -> Path:
        """The file that Terragrunt reads for a path, which may be that of a unit's folder."""
        if not self.is_folder(path):
            return path
        files = (path / name for name in (f"{TERRAGRUNT_FILE}.json", TERRAGRUNT_FILE, STACK_FILE))
        return next(filter(self.exists, files), path / TERRAGRUNT_FILE)
