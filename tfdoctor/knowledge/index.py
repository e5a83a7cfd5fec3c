"""A folder of entries in compiled form, so that a run parses no YAML and builds only the entries that may match."""

import contextlib
import json
import os
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from tfdoctor.knowledge.literals import RequiredText
from tfdoctor.storage import snapshot

Stamps = dict[str, tuple[int, int, int]]
"""The times and size of each file, by its `Record.name`. They change when the file does."""
PHRASES = "_phrases"
"""The part of an index that holds each entry's `Record.phrases`, by id."""


class Record(NamedTuple):
    """One compiled file: what is needed to choose an entry without building it."""

    name: str
    """The path inside the folder, with forward slashes."""
    fault: str = ""
    """Why the file cannot be used."""
    content: bytes = b""
    """The file's data as compressed JSON, less its examples."""
    aliases: tuple[str, ...] = ()
    is_specific: bool = True
    overrides: tuple[str, ...] = ()
    alternatives: tuple[tuple[tuple[str, str], ...], ...] = ()
    """The fields and patterns of each of `Entry.alternatives`."""
    required: tuple[dict[str, RequiredText], ...] = ()
    """What each field must hold: for each alternative, or for the `when` and then each of shared patterns."""
    keywords: tuple[tuple[str, ...], ...] = ()
    """Each alternative can match only a message that holds one of its own. The empty one is in every message."""
    watched: tuple[str, ...] = ()
    """Literals for the log reader to watch for."""
    phrases: tuple[tuple[str, ...], ...] = ()
    """For each alternative, the literal text that approximate matching compares with the message."""

    @property
    def id(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def is_shared_patterns(self) -> bool:
        return self.name.startswith("_fields/")

    def data(self) -> Any:
        return json.loads(zlib.decompress(self.content))


class Index(NamedTuple):
    """The records of a folder, with tables of what is looked up across all of them."""

    packed: Mapping[str, bytes]
    """Each record by its name, the groups of `keywords`, and the `PHRASES`. A run unpacks few of them."""
    entries: dict[str, str]
    """The name of each sound entry, by id."""
    others: list[str]
    """The names of shared patterns, of broken files, and of each `x.yml` that an `x.yaml` hides."""
    watched: list[str]

    def record(self, name: str) -> Record:
        return Record(*snapshot.unpack(self.packed[name]))


def stamp_files(folder: str, prefix: str = "") -> Stamps:
    """Finds every entry and file of shared patterns under `folder`."""
    found: Stamps = {}
    with contextlib.suppress(OSError), os.scandir(folder) as items:
        for item in items:
            name = item.name
            if name[0] in "_." and prefix + name != "_fields":
                continue
            try:
                if name.endswith((".yaml", ".yml")) and item.is_file():
                    status = item.stat()
                    found[prefix + name] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
                elif item.is_dir(follow_symlinks=False):
                    found |= stamp_files(item.path, f"{prefix}{name}/")
            except OSError:  # A loop of links, or a file that has just gone, must not hide its neighbours.
                continue
    return found
