"""Reads files and modules on need, and keeps them until they change."""

from __future__ import annotations

import os
from functools import cached_property
from itertools import islice
from pathlib import Path

from tfdoctor.folders import absolute, upwards
from tfdoctor.hcl.file import File
from tfdoctor.model import Location
from tfdoctor.workspace.files import MAX_FILE_BYTES, Files
from tfdoctor.workspace.installed import MANIFEST
from tfdoctor.workspace.module import Module
from tfdoctor.workspace.names import TERRAGRUNT_FILE, is_source
from tfdoctor.workspace.site import Site
from tfdoctor.workspace.survey import Survey
from tfdoctor.workspace.terragrunt import Unit
from tfdoctor.workspace.walking import walk

MAX_SEARCHED_FOLDERS = 500


class Workspace:
    """The source around `directory`, which is where Terraform runs. Not for use by two threads at once."""

    def __init__(self, directory: Path, files: Files | None = None) -> None:
        self.directory = absolute(directory)
        self.files = files or Files()
        self._engine: str | None = None
        self._files: dict[Path, File] = {}
        self._stale: set[Path] = set()
        self._modules: dict[Path, Module] = {}
        self._callers: dict[Path, set[Path]] = {}
        self._read_roots: set[Path] = set()
        self._units_running: dict[Path, list[Unit]] = {}

    @cached_property
    def upwards(self) -> list[Path]:
        """`directory`, and each folder above it in the repository."""
        return upwards(self.directory)

    @property
    def repository(self) -> Path:
        return self.upwards[-1]

    @property
    def engine(self) -> str | None:
        """`terraform` or `opentofu`, if known. Only the first ignores .tofu files."""
        return self._engine

    @engine.setter
    def engine(self, engine: str | None) -> None:
        if (engine == "terraform") != (self._engine == "terraform"):
            self._modules.clear()
        self._engine = engine

    def contains(self, path: Path) -> bool:
        """Whether the path is in the repository, once links are followed."""
        return "\0" not in str(path) and Path(os.path.realpath(path)).is_relative_to(self._real_repository)

    @cached_property
    def _real_repository(self) -> str:
        return os.path.realpath(self.repository)

    def name(self, path: Path) -> str:
        """A path as Terraform would print it."""
        same_drive = path.anchor == self.directory.anchor
        return (Path(os.path.relpath(path, self.directory)) if same_drive else path).as_posix()

    def file(self, path: Path) -> File | None:
        """The file at an absolute path, or None if there is none."""
        earlier = self._files.get(path)
        if earlier and path not in self._stale:
            return earlier
        self._stale.discard(path)
        if not self.files.is_file(path):
            self._files.pop(path, None)
            return None
        unreadable = None
        try:
            data = self.files.read(path)
        except OSError as error:
            data, unreadable = b"", error.strerror or "it cannot be read"
        if len(data) > MAX_FILE_BYTES:
            data, unreadable = b"", f"it is larger than {MAX_FILE_BYTES >> 20} MB"
        if not earlier or (earlier.data, earlier.unreadable) != (data, unreadable):
            self._files[path] = File(path, self.name(path), data, unreadable=unreadable, earlier=earlier)
        return self._files[path]

    def module(self, directory: Path) -> Module:
        """The module in an absolute folder."""
        if directory not in self._modules:
            self._modules[directory] = Module(self, directory)
        return self._modules[directory]

    @property
    def root(self) -> Module:
        """The module that Terraform runs: the one in `directory`, or the local source of its terragrunt.hcl."""
        here = self.module(self.directory)
        source = here.unit.source_directory if here.unit else None
        return self.module(source) if source else here

    def paths_named(self, name: str) -> list[Path]:
        """The source files of that name at or below `directory`, as far as a short search finds them."""
        return self._paths_by_name.get(name, [])

    @cached_property
    def _paths_by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder, names in islice(walk(self.directory), MAX_SEARCHED_FOLDERS):
            for name in filter(is_source, names):
                found.setdefault(name, []).append(folder / name)
        return found

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.repository)

    @cached_property
    def units(self) -> list[Unit]:
        """Every Terragrunt unit in the repository, as far as `survey` got."""
        paths = (path for path in self.survey.terragrunt_files if path.name == TERRAGRUNT_FILE)
        return [Unit(file, self) for path in paths if (file := self.file(path))]

    @cached_property
    def shared_terragrunt_files(self) -> list[File]:
        """Those with a `generate` block that a unit may include or read: all but the units that have a source."""
        runnable = {unit.file.path for unit in self.units if unit.source}
        files = (self.file(path) for path in self.survey.terragrunt_files if path not in runnable)
        return [file for file in files if file and "generate" in file.text]

    def units_running(self, module: Module) -> list[Unit]:
        """The units that may run the module as their root."""
        if module.directory not in self._units_running:
            others = [unit for unit in self.units if unit.file.path.parent != module.directory]
            own = [module.unit] if module.unit else []
            self._units_running[module.directory] = own + [unit for unit in others if unit.may_run(module.directory)]
        return self._units_running[module.directory]

    def site(self, location: Location) -> Site | None:
        file = self.file(location.path) if location.path else None
        return Site(self, file, location) if file and 0 < location.line <= len(file.lines) else None

    def invalidate(self, path: Path) -> None:
        """Note that a file was changed, created or deleted."""
        if path in self._files:
            self._stale.add(path)
        is_manifest = path.parts[-len(MANIFEST.parts) :] == MANIFEST.parts
        self._modules.pop(path.parents[len(MANIFEST.parts) - 1] if is_manifest else path.parent, None)
        self._read_roots.clear()
        self._forget_units(path)

    def _forget_units(self, changed: Path) -> None:
        """Drop what a new link, a file of Terragrunt's or one that a `generate` block copies has made stale."""
        is_hcl = changed.suffix == ".hcl"
        if "survey" in vars(self) and self.survey.lacks(changed):
            del self.survey
        if is_hcl or any(unit.has_read(changed) for unit in vars(self).get("units", ())):
            vars(self).pop("units", None)
            vars(self).pop("shared_terragrunt_files", None)
            self._units_running.clear()

    def read_calls(self, root: Module) -> None:
        """Make the modules below `root` know their callers."""
        if root.directory not in self._read_roots:
            self._read_roots.add(root.directory)
            for _ in root.tree():
                pass

    def note_call(self, caller: Path, child: Path) -> None:
        self._callers.setdefault(child, set()).add(caller)

    def possible_callers(self, directory: Path) -> list[Module]:
        """The modules that have been seen to call the one in `directory`; they may have changed since."""
        self.read_calls(self.root)
        return [self.module(caller) for caller in sorted(self._callers.get(directory, ())) if caller != directory]
