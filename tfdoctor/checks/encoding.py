"""Bytes that the engine refuses before it reads any syntax."""

import codecs
import re
from typing import NamedTuple

from tfdoctor.hcl import File
from tfdoctor.model import Location

_ENCODING = "Invalid character encoding"


class EncodingFault(NamedTuple):
    summary: str
    detail: str
    location: Location


def fault(file: File) -> EncodingFault | None:
    if file.encoding != "utf-8":
        return EncodingFault(_ENCODING, f"The file is in {file.encoding.upper()}.", file.location(0, 1))
    if file.is_json:
        # JSON takes any bytes in a string, but unlike native syntax no byte order mark.
        if file.data.startswith(codecs.BOM_UTF8):
            return EncodingFault(_ENCODING, "A JSON file may not start with a byte order mark.", file.location(0, 1))
    elif "\ufffd" in file.text and (at := _first_invalid_byte(file)) is not None:
        return EncodingFault(_ENCODING, "All input files must be UTF-8 encoded.", file.location(at, at + 1))
    elif "\n" not in file.text and (ended := re.match(r"[^#/\r]*\r", file.text)):
        detail = "A carriage return alone does not end a line."
        return EncodingFault(_ENCODING, detail, file.location(ended.end() - 1, ended.end()))
    return None


def _first_invalid_byte(file: File) -> int | None:
    """Its index in the file's text. The engine lets those in comments pass."""
    from tfdoctor.hcl.tokens import Scan

    text = file.data.decode("utf-8-sig", "surrogateescape")
    scan = Scan(text)
    invalid = re.compile("[\udc80-\udcff]")
    spans = sorted([*((each.start, each.end) for each in scan.tokens), *((at.start, at.end) for at in scan.faults)])
    found = next(filter(None, (invalid.search(text, *span) for span in spans)), None)
    return len(text[: found.start()].encode(errors="surrogateescape").decode(errors="replace")) if found else None
