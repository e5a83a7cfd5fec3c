"""Finds a provider's history: shipped, imported, or both together."""

import contextlib
from collections.abc import Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from tfdoctor.schemas import core
from tfdoctor.schemas.archive import SUFFIX, Archive
from tfdoctor.schemas.history import History
from tfdoctor.schemas.release_notes import ReleaseNotes
from tfdoctor.storage import folders
from tfdoctor.storage.shipped import load

UPGRADES = "_upgrades"
"""The folder of kb/ that has a folder of rewrites for each provider."""
BUILT_IN = "builtin/terraform"
_SAME_NAMESPACE = ("hashicorp", "opentofu", "terraform-providers", "-")
"""Names under which the registries have published the same providers."""
_NOT_SHARED_WITH_BETA = ("beta", "last_of_major", "added", "removed")


def file_name(source: str) -> str:
    """Of the history of `namespace/type`."""
    namespace, _, name = source.lower().rpartition("/")
    return f"{'hashicorp' if namespace in _SAME_NAMESPACE else namespace}.{name}{SUFFIX}"


def imported_folder() -> Path:
    return folders.data() / "providers"


def _rewrite_files(provider: str) -> Iterator[dict[str, Any]]:
    """Nothing is listed or read until a rewrite is asked for."""
    yield from map(load, sorted((folders.built_in_kb() / UPGRADES / provider).glob("*.yaml")))


class Schemas:
    """Reads nothing until it is asked."""

    def __init__(self) -> None:
        self._folder = folders.built_in_kb() / "_providers"
        self._providers: dict[str, History | None] = {}
        self.core = cache(self._core_history)

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder in (self._folder / "history", imported_folder()):
            with contextlib.suppress(OSError):
                for path in sorted(folder.iterdir(), key=str):
                    if path.suffix == SUFFIX:
                        found.setdefault(path.name, []).append(path)
        return found

    @property
    def sources(self) -> list[str]:
        """Each indexed `namespace/type`, shipped ones first."""
        return [name.removesuffix(SUFFIX).replace(".", "/", 1) for name in self._files]

    def provider(self, source: str) -> History | None:
        """By `namespace/type`. None if it is not indexed."""
        name = file_name(source)
        if name not in self._providers:
            layers = [Archive(path) for path in self._files.get(name, ())]
            shipped = layers and self._files[name][0].is_relative_to(self._folder)
            notes = self._notes(source.lower().rpartition("/")[2]) if shipped else ReleaseNotes({})
            beta = partial(self.provider, notes.beta_source) if notes.beta_source else None
            self._providers[name] = History(layers[0].source, layers, notes, beta=beta) if layers else None
        return self._providers[name]

    def _notes(self, name: str) -> ReleaseNotes:
        own = load(self._folder / f"{name}.yaml")
        stable = load(self._folder / f"{own['beta_of']}.yaml") if "beta_of" in own else {}
        shared = {key: value for key, value in stable.items() if key not in _NOT_SHARED_WITH_BETA}
        added = load(self._folder / "added" / f"{name}.yaml")
        return ReleaseNotes({**added, **shared, **own}, _rewrite_files(own.get("beta_of", name)))

    def named(self, name: str) -> History | None:
        """By type alone, for when nothing gives the namespace."""
        source = next((source for source in self.sources if source.rpartition("/")[2] == name), None)
        return self.provider(source) if source else None

    def _core_history(self, engine: str | None) -> History:
        """The language's own blocks in `terraform` or `opentofu`; with None, all that either accepts."""
        return History(engine or "", [core.CoreLayer(self._core, engine)], ReleaseNotes(self._core), is_core=True)

    @cached_property
    def _core(self) -> dict[str, Any]:
        return load(self._folder / "core.yaml")
