"""Bytes that the engine refuses before it reads any syntax."""

import codecs
import re

from tfdoctor.hcl import File
from tfdoctor.model import Problem


def problem(file: File) -> Problem | None:
    def invalid(detail: str, at: int = 0) -> Problem:
        return Problem("Invalid character encoding", detail, location=file.location(at, at + 1))

    if file.encoding != "utf-8":
        return invalid(f"The file is in {file.encoding.upper()}.")
    if file.is_json:
        # JSON takes any bytes in a string, but unlike native syntax no byte order mark.
        if file.data.startswith(codecs.BOM_UTF8):
            return invalid("A JSON file may not start with a byte order mark.")
    elif "\ufffd" in file.text and (at := _first_invalid_byte(file)) is not None:
        return invalid("All input files must be UTF-8 encoded.", at)
    elif "\n" not in file.text and (ended := re.match(r"[^#/\r]*\r", file.text)):
        return invalid("A carriage return alone does not end a line.", ended.end() - 1)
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
