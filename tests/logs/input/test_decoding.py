"""Input that is not a text log."""

import gzip

import pytest

from tfdoctor.errors import TfdoctorError
from tfdoctor.logs import EMPTY, decode, read


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"Error: x", mtime=0), "gzip"),
        (b"PK\x03\x04abc", "saved plan"),
        (bytes(range(256)) * 9, "binary"),
        ("Error: x".encode("utf-16-le"), "UTF-16"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(TfdoctorError, match=cause):
        list(decode([data]))


@pytest.mark.parametrize("data", [b"", b"\n \r\n", b"\xef\xbb\xbf"])
def test_an_empty_log_says_so(data):
    assert read(decode([data])) == ((), (), (EMPTY,), False)
