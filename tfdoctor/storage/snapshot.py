"""The compiled form of kb/ that a wheel carries, so that an installed tfdoctor needs neither YAML nor a cache.

hatch_build.py writes it. It maps `ENTRIES` to the index of the entries, and the path of each data file, such as
`_providers/aws.yaml`, to its packed content.
"""

import marshal
from functools import cache
from typing import Any

from tfdoctor import folders

FILE_NAME = "snapshot.bin"
ENTRIES = "entries"
_MARSHAL_FORMAT = 4
"""Every supported Python reads plain data in this format, whichever of them built the wheel."""


@cache
def read() -> dict[str, Any]:
    """Empty in a checkout, which has no snapshot."""
    path = folders.built_in_kb() / FILE_NAME
    return unpack(path.read_bytes()) if path.is_file() else {}


def pack(value: Any) -> bytes:
    """Bytes load far faster than the values in them, so a part that few runs need is stored packed."""
    return marshal.dumps(value, _MARSHAL_FORMAT)


def unpack(packed: bytes) -> Any:
    return marshal.loads(packed)
