"""The graph of modules: `Workspace` holds them, and each `Module` finds its callers and children through it."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tfdoctor.hcl import Block, File
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.workspace.files import Files
from tfdoctor.workspace.folder import Folder
from tfdoctor.workspace.installed import MANIFEST, Installed
from tfdoctor.workspace.names import loads_by_itself
from tfdoctor.workspace.providers import REGISTRIES, Locked
from tfdoctor.workspace.source_tree import SourceTree
from tfdoctor.workspace.units import UnitIndex

if TYPE_CHECKING:
    from tfdoctor.terragrunt.unit import Unit


class Workspace(SourceTree):
    """The user's files, modules and Terragrunt units. Not for use by two threads at once."""

    def __init__(self, directory: Path, files: Files | None = None) -> None:
        super().__init__(directory, files)
        self.units = UnitIndex(self)
        self._engine: str | None = None
        self._modules: dict[Path, Module] = {}
        self.seen_callers: defaultdict[Path, set[Path]] = defaultdict(set)
        """For each folder, those that have been seen to call it. They may have changed since."""
        self._read_roots: set[Path] = set()

    @property
    def engine(self) -> str | None:
        """The name of the engine, as `Toolchain` chose it. It decides whether .tofu files are read."""
        return self._engine

    @engine.setter
    def engine(self, engine: str | None) -> None:
        if (engine == "terraform") != (self._engine == "terraform"):
            self._modules.clear()
        self._engine = engine

    def module(self, directory: Path) -> Module:
        """The module in an absolute folder."""
        if directory not in self._modules:
            self._modules[directory] = Module(self, directory)
        return self._modules[directory]

    @property
    def root(self) -> Module:
        """The module that Terraform runs when it is started in `directory`."""
        return self.module(self.directory).as_run

    def units_running(self, module: Module) -> list[Unit]:
        """The units that may run the module as their root."""
        return [*filter(None, [module.unit]), *self.units.running_from_elsewhere(module.directory)]

    def invalidate(self, path: Path) -> None:
        super().invalidate(path)
        is_manifest = path.parts[-len(MANIFEST.parts) :] == MANIFEST.parts
        self._modules.pop(path.parents[len(MANIFEST.parts) - 1] if is_manifest else path.parent, None)
        self._read_roots.clear()
        self.units.invalidate(path)

    def read_calls(self, root: Module) -> None:
        """Make the modules below `root` know their callers."""
        if root.directory not in self._read_roots:
            self._read_roots.add(root.directory)
            for _ in root.tree():
                pass


class Module(Folder):
    """A folder with its place among the others. A change to any of its files makes a new `Module`."""

    def __init__(self, workspace: Workspace, directory: Path) -> None:
        super().__init__(workspace, directory, workspace.engine)
        self.workspace = workspace

    def __repr__(self) -> str:
        return f"<Module {self.directory}>"

    @property
    def loaded_value_files(self) -> list[File]:
        """The `value_files` that load by themselves; a later one wins. None loads in a module that another calls."""
        files = [file for file in self.value_files if loads_by_itself(file.path.name)]
        if files and not self.unit and self.callers():
            return []
        return sorted(files, key=lambda file: ".auto.tfvars" in file.path.name)

    @property
    def registry(self) -> str | None:
        """The host of a source that names none: the engine's, or else that of the engine which wrote the lock file."""
        hosts = {locked.host for locked in self._locks}
        written = next((host for host in REGISTRIES.values() if host in hosts), None)
        return REGISTRIES.get(self.workspace.engine or "", written)

    def locked(self, source: str, host: str | None) -> Locked | None:
        """The lock file's entry for a provider. The same `namespace/type` on another host is another provider."""
        wanted = (source, host or self.registry)
        return next((each for each in self._locks if (each.source, each.host or self.registry) == wanted), None)

    @property
    def unit(self) -> Unit | None:
        return self.workspace.units.at(self.directory / TERRAGRUNT_FILE) if TERRAGRUNT_FILE in self.names else None

    @property
    def as_run(self) -> Module:
        """The module that a run in this folder reads: the local source of its terragrunt.hcl, or else this one."""
        source = self.unit.source.directory if self.unit else None
        return self.workspace.module(source) if source else self

    @cached_property
    def local_calls(self) -> dict[str, Path]:
        """The folder that each call with a local source names, whether or not it exists."""
        sources = {name: (call.string("source") or "").replace("\\", "/") for name, call in self.calls.items()}
        found = {
            name: Path(os.path.normpath(self.directory / source))
            for name, source in sources.items()
            if source.startswith(("./", "../"))
        }
        for directory in found.values():
            self.workspace.seen_callers[directory].add(self.directory)
        return found

    def child(self, name: str) -> Module | None:
        """The module that a call runs. None if it is missing, not installed, or installed for another version."""
        installed = None if name in self.local_calls else self.installed_call(name)
        directory = installed.directory if installed else self.local_calls.get(name)
        module = self.workspace.module(directory) if directory else None
        return module if module and module.files else None

    def installed_call(self, name: str) -> Installed | None:
        """What `init` recorded for a call, if the call still asks for that."""
        call = self.calls.get(name)
        source = call.string("source") if call else None
        if not call or not source:
            return None
        for root in (self, *self.roots()):
            for key, entry in root.installed.items():
                outer = root.installed.get(key[:-1])
                here = key[-1] == name and (outer.directory if outer else root.directory) == self.directory
                if here and entry.is_for(source, call.string("version")):
                    self.workspace.seen_callers[entry.directory].add(self.directory)
                    return entry
        return None

    def tree(self) -> Iterator[tuple[tuple[str, ...], Module]]:
        """This module and each one below it, once, with the names of the calls that first lead there."""
        seen = {self.directory}
        pending: list[tuple[tuple[str, ...], Module]] = [((), self)]
        for key, module in pending:
            yield key, module
            for name in module.calls:
                child = module.child(name)
                if child and child._real_directory not in seen:
                    seen.add(child._real_directory)
                    pending.append(((*key, name), child))

    def callers(self) -> list[tuple[Module, Block]]:
        """The calls of this module: from where Terraform runs, and from every other module that has been read."""
        workspace, found = self.workspace, []
        workspace.read_calls(workspace.root)
        for caller in map(workspace.module, sorted(workspace.seen_callers[self.directory] - {self.directory})):
            names = caller._calls_by_directory.get(self.directory, [])
            if self.downloaded and not names:
                names = [name for name in caller.calls if name not in caller.local_calls and caller.child(name) is self]
            found += [(caller, caller.calls[name]) for name in names]
        return found

    @cached_property
    def _calls_by_directory(self) -> dict[Path, list[str]]:
        found: dict[Path, list[str]] = {}
        for name, directory in self.local_calls.items():
            found.setdefault(directory, []).append(name)
        return found

    def ancestry(self) -> dict[Module, bool]:
        """This module and each that is known to lead to it, nearest first, with whether anything calls that one."""
        found: dict[Module, bool] = {}
        pending, seen = [self], {self.directory}
        for module in pending:
            callers = dict.fromkeys(caller for caller, _ in module.callers())
            found[module] = bool(callers)
            pending += [caller for caller in callers if caller.directory not in seen]
            seen.update(caller.directory for caller in callers)
        return found

    def roots(self) -> list[Module]:
        """The root modules that are known to lead here, or this one if nothing calls it."""
        return [module for module, is_called in self.ancestry().items() if not is_called] or [self]

    @cached_property
    def _real_directory(self) -> Path:
        return Path(os.path.realpath(self.directory))
