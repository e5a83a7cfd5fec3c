"""Bytes to text, and refusing files that are not text."""

from collections.abc import Iterable, Iterator
from itertools import chain

import webencodings

from tfdoctor.errors import TfdoctorError

_SAMPLE = 4096
_ARCHIVES = {
    b"\x1f\x8b": "compressed with gzip; unpack it first, or pipe it through `gzip -dc`",
    b"BZh91AY": "compressed with bzip2; unpack it first, or pipe it through `bzip2 -dc`",
    b"\xfd7zXZ": "compressed with xz; unpack it first, or pipe it through `xz -dc`",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it first, or pipe it through `zstd -dc`",
    b"PK\x03\x04": "a compressed zip archive or a saved plan; give the text that the command printed",
}
_BINARY_BYTES = frozenset(map(chr, (*range(7), *range(14, 27), 0xFFFD)))


def decode(byte_chunks: Iterable[bytes]) -> Iterator[str]:
    """Stream UTF-8, or UTF-16 with a byte order mark, as text. Raises TfdoctorError for anything binary."""
    chunks = iter(byte_chunks)
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= _SAMPLE:
            break
    for magic, description in _ARCHIVES.items():
        if start.startswith(magic):
            raise TfdoctorError(f"the input is {description}")
    sample, _ = webencodings.decode(start[:_SAMPLE], webencodings.UTF8)
    # A few NULs are usual in a container's log, and a few undecodable bytes in a Windows code page.
    if sample.count("\0") * 10 > len(sample) or sum(map(_BINARY_BYTES.__contains__, sample)) * 3 > len(sample):
        raise TfdoctorError("the input is binary, not a text log; if it is UTF-16 with no BOM, save it as UTF-8")
    yield from webencodings.iter_decode(chain([start], chunks), webencodings.UTF8)[0]
