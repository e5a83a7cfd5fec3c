"""Plain data that is slow to work out, kept between runs. A cache that is damaged or unwritable only costs time."""

import contextlib
import marshal
import sys
import zlib
from typing import Any

from tfdoctor import __version__
from tfdoctor.storage import folders


def read(name: str, key: str) -> Any:
    """What this release last wrote under `name` with the same `key`, or else None."""
    with contextlib.suppress(OSError):
        stored = memoryview((folders.cache() / name).read_bytes())
        if stored[:4] == _checksum(stored[4:], key):
            return marshal.loads(stored[4:])
    return None


def write(name: str, key: str, value: Any) -> None:
    """The checksum makes a torn or concurrent write harmless."""
    content = marshal.dumps(value)
    with contextlib.suppress(OSError):
        folders.cache().mkdir(parents=True, exist_ok=True)
        (folders.cache() / name).write_bytes(_checksum(content, key) + content)


def _checksum(content: bytes | memoryview, key: str) -> bytes:
    return zlib.crc32(content, zlib.crc32(f"{__version__} {sys.version} {key}".encode())).to_bytes(4)
