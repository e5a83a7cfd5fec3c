"""Gets the index of a folder of entries with as little compiling as possible."""

import os
import zlib
from pathlib import Path

from tfdoctor.knowledge.index import Index, stamp_files
from tfdoctor.storage import folders, snapshot

_CACHE_FORMAT = 19
"""Raise it when a change to `compilation` makes cached indexes wrong."""


def load_index(folder: Path) -> Index:
    """Of a resolved folder: from the wheel's snapshot, or else from the cache. Only changed files are compiled."""
    built_in = folder == folders.built_in_kb().resolve()
    if built_in and (parts := snapshot.read()):
        return Index(parts, *snapshot.unpack(parts[snapshot.INDEX]))
    from tfdoctor.storage import cache

    name, key = f"kb-{zlib.crc32(os.fsencode(folder)):08x}", f"{_CACHE_FORMAT} {built_in} {folder!r}"
    stamps = stamp_files(str(folder))
    cached_stamps, tables = cache.read(name, key) or (None, ())
    if cached_stamps == stamps:
        return Index(*tables)

    from tfdoctor.knowledge.compilation import compile_file, tabulate

    unchanged = {file for file, _ in stamps.items() & (cached_stamps or {}).items()}
    records = [Index(*tables).record(file) for file in unchanged]
    records += [compile_file(folder, file, trusted=built_in) for file in stamps.keys() - unchanged]
    index = tabulate(records)
    cache.write(name, key, (stamps, tuple(index)))
    return index
