"""Reads the YAML data that ships in kb/, such as `_providers/aws.yaml`."""

import zlib
from pathlib import Path
from typing import Any

from tfdoctor.storage import folders, snapshot


def load(path: Path) -> dict[str, Any]:
    """The data of a file under kb/, or nothing if there is none. Only a checkout's first run parses it."""
    name = path.relative_to(folders.built_in_kb()).as_posix()
    if packed := snapshot.read().get(name):
        return dict(snapshot.unpack(packed))
    if not path.is_file():
        return {}
    from tfdoctor.storage import cache

    cache_name, key = name.replace("/", "-"), str(zlib.crc32(path.read_bytes()))
    data: dict[str, Any] | None = cache.read(cache_name, key)
    if data is None:
        data = parse(path)
        cache.write(cache_name, key, data)
    return data


def parse(path: Path) -> dict[str, Any]:
    import yaml

    return dict(yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
