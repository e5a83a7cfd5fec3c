"""The text of a source file, and places in it."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from tfdoctor.model import Location


class SourceText:
    """A file apart from its syntax. Only a line feed ends a line, as in HCL."""

    def __init__(self, path: Path, name: str, data: bytes, *, unreadable: str | None = None) -> None:
        import webencodings

        self.path = path
        self.name = name
        """Relative to where Terraform runs, with forward slashes."""
        self.is_json = path.suffix == ".json"
        self.data = data
        """The bytes as they were read."""
        self.unreadable = unreadable
        """Why the file was not read, in which case it looks empty."""
        text, encoding = webencodings.decode(data, "utf-8")
        self.text: str = text
        """Without a BOM, and with its own line ends."""
        self.encoding: str = encoding.name

    def __repr__(self) -> str:
        return f"<File {self.name}>"

    @cached_property
    def is_override(self) -> bool:
        stem = self.path.name.removesuffix(".json").rpartition(".")[0]
        return stem == "override" or stem.endswith("_override")

    @cached_property
    def lines(self) -> list[str]:
        """The lines, without their ends. Line 1 is `lines[0]`."""
        return [line.removesuffix("\r") for line in self.text.split("\n")]

    @property
    def newline(self) -> str:
        """The line end that new text should use."""
        return "\r\n" if self.text.partition("\n")[0].endswith("\r") else "\n"

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def offset(self, line: int, column: int) -> int:
        """The index in `text` of a line and column."""
        return min(self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1, len(self.text))

    def span(self, location: Location) -> tuple[int, int]:
        """The indices in `text` of a location with a whole range."""
        start = self.offset(location.line, location.column or 1)
        return start, self.offset(location.end_line or location.line, location.end_column or location.column or 1)

    def location(self, start: int, end: int) -> Location:
        """The range between two indices in `text`."""
        return Location(self.name, *self._position(start), *self._position(end), self.path)

    def line_location(self, line: int) -> Location:
        """A line without the white space around it."""
        text = self.lines[line - 1]
        end = len(text.rstrip()) + 1
        return Location(self.name, line, end - len(text.strip()), line, end, self.path)

    def _position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1
