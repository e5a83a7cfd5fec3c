"""The compiled form of kb/ that a wheel carries, so that an installed tfdoctor needs neither YAML nor a cache.

hatch_build.py writes it. It has a part for each file, such as `_providers/aws.yaml`, and one for the `INDEX` of the
entries. The file is a table of where each part lies, and then the parts, of which a run reads only a few.
"""

import marshal
import mmap
from collections.abc import Iterator, KeysView, Mapping
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from tfdoctor.storage import folders

FILE_NAME = "snapshot.bin"
INDEX = "index"
_MARSHAL_FORMAT = 4
"""Every supported Python reads plain data in this format, whichever of them built the wheel."""


class _Parts(Mapping[str, bytes]):
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._spans: dict[str, tuple[int, int]] = unpack(self._content.read(int.from_bytes(self._content.read(4))))

    def __getitem__(self, name: str) -> bytes:
        start, end = (self._content.tell() + offset for offset in self._spans[name])
        return self._content[start:end]

    def keys(self) -> KeysView[str]:
        return self._spans.keys()

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)


@cache
def read() -> Mapping[str, bytes]:
    """Each packed part, by name. Empty in a checkout, which has no snapshot."""
    path = folders.built_in_kb() / FILE_NAME
    return _Parts(path) if path.is_file() else {}


def assemble(parts: Mapping[str, bytes]) -> bytes:
    """The content of a snapshot of these packed parts."""
    table = pack(dict(zip(parts, pairwise(accumulate(map(len, parts.values()), initial=0)), strict=True)))
    return b"".join([len(table).to_bytes(4), table, *parts.values()])


def pack(value: Any) -> bytes:
    return marshal.dumps(value, _MARSHAL_FORMAT)


def unpack(packed: bytes) -> Any:
    return marshal.loads(packed)
