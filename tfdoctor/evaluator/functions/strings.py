"""Functions of strings."""

import base64
import posixpath
import re
from urllib.parse import quote_plus

from tfdoctor.evaluator.functions.definitions import (
    CallError,
    CannotTellError,
    Invocation,
    function,
    integer,
    known,
    plain,
    whole,
)
from tfdoctor.evaluator.values.value import MAX_SIZE, Number, TooLargeError, Value, string

_SPACES = " \t\n\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
"""Go's, which lack four control characters that Python counts."""


def simple(text: str) -> str:
    """Beyond ASCII, Go's letter case and its idea of one character differ from Python's."""
    if not text.isascii() or "\r\n" in text:
        raise CannotTellError
    return text


def bounded(length: int) -> None:
    """Refuse a string before it is built."""
    if length > MAX_SIZE * 50:
        raise TooLargeError


plain("lower")(lambda text: simple(text).lower())
plain("upper")(lambda text: simple(text).upper())
plain("title")(lambda text: re.sub(r"\b[a-z]", lambda first: first[0].upper(), simple(text)))
plain("strrev")(lambda text: simple(text)[::-1])
plain("chomp")(lambda text: text.rstrip("\r\n"))
plain("trim")(str.strip)
plain("trimspace")(lambda text: text.strip(_SPACES))
plain("trimprefix")(str.removeprefix)
plain("trimsuffix")(str.removesuffix)
plain("startswith")(str.startswith)
plain("endswith")(str.endswith)
plain("strcontains")(lambda text, part: part in text)
plain("split")(lambda separator, text: text.split(separator) if separator else list(text))
plain("urlencode")(quote_plus)
plain("base64encode")(lambda text: base64.b64encode(text.encode()).decode())
plain("basename")(lambda path: posixpath.basename(path.rstrip("/")) or ("/" if path else "."))
plain("dirname")(lambda path: posixpath.normpath(re.sub("/+", "/", posixpath.dirname(path))))


def _digest(text: str, algorithm: str) -> str:
    import hashlib

    return hashlib.new(algorithm, text.encode(), usedforsecurity=False).hexdigest()


for _algorithm in ("md5", "sha1", "sha256", "sha512"):
    plain(_algorithm)(lambda text, algorithm=_algorithm: _digest(text, algorithm))


@plain("base64decode")
def _base64decode(text: str) -> str:
    joined = text.replace("\n", "").replace("\r", "")
    if len(joined) % 4 or not re.fullmatch(r"[A-Za-z0-9+/]*={0,2}", joined):
        raise CallError("failed to decode base64 data")
    try:
        return base64.b64decode(joined).decode()
    except UnicodeDecodeError:
        raise CallError("the result of decoding the provided string is not valid UTF-8") from None


@plain("substr")
def _substr(text: str, offset: Number, length: Number) -> str:
    start, count = integer(offset, 1), integer(length, 2)
    if start < 0 and (count == 0 or start < -len(text)):
        raise CannotTellError
    rest = simple(text)[start:]
    return rest if count < 0 else rest[:count]


@plain("indent")
def _indent(spaces: Number, text: str) -> str:
    if integer(spaces, 0) < 0:
        raise CannotTellError
    bounded(int(spaces) * (text.count("\n") + 1))
    return text.replace("\n", "\n" + " " * int(spaces))


@function("join")
def _join(call: Invocation, separator: Value, *lists: Value) -> Value:
    if not lists:
        raise CallError("at least one list is required", kind="argument-count")
    elements = [element for each in lists for element in whole(each).elements()]
    if missing := next((each for each in elements if each.is_null), None):
        raise CallError("an element is null; cannot concatenate null values", missing, "null")
    bounded(len(known(separator).data) * len(elements))
    return string(separator.data.join(each.data for each in elements), call.decided_by(separator, *elements))
