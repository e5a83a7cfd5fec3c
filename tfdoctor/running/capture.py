"""The private copy of a command's output and debug log."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

LIMIT = 2**31
"""Bytes kept in full. Past this, or when the disk is full, only the last `TAIL` bytes are added."""
TAIL = 2**22
_BLOCK = 2**18


class Capture:
    """Whole lines from several streams, in the order that they came. Nothing is left once it is closed."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self._resources = ExitStack()
        self._lock = threading.Lock()
        self._file: BinaryIO | None = None
        self._debug: BinaryIO | None = None
        self._size = 0
        self._overflowed = False
        self._tail = bytearray()
        self._unfinished: dict[int, bytes] = {}

    def collect_debug_log(self) -> dict[str, str]:
        """Returns the environment variables that send the debug log here. A log that the user asked for is shared."""
        try:
            if os.environ.get("TF_LOG") and os.environ.get("TF_LOG_PATH"):
                self._debug = self._resources.enter_context(Path(os.environ["TF_LOG_PATH"]).open("a+b", 0))  # noqa: SIM115
                return {}
            self._debug, path = self._private_file()
        except OSError as error:
            self.notices.append(f"no debug log was collected: {error}")
            return {}
        return {"TF_LOG": "DEBUG", "TF_LOG_PATH": str(path)}

    def _private_file(self) -> tuple[BinaryIO, Path]:
        descriptors = Path(f"/proc/{os.getpid()}/fd")
        if descriptors.is_dir():
            # A file with no name is gone even if tfdoctor is killed.
            file = self._resources.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            return file, descriptors / str(file.fileno())
        folder = self._resources.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        path = Path(folder, "debug.log")
        return self._resources.enter_context(path.open("w+b", 0)), path

    def add(self, stream: int, data: bytes) -> None:
        """Safe to call from any thread."""
        with self._lock:
            self._catch_up()
            self._add_lines(stream, data)

    def chunks(self) -> Iterator[bytes]:
        """Everything that was captured. Call it once the command has ended."""
        with self._lock:
            self._catch_up()
            if self._file:
                self._file.seek(0)
                for start in range(0, self._size, _BLOCK):
                    yield self._file.read(min(_BLOCK, self._size - start))
            yield bytes(self._tail) + b"\n".join(rest for rest in self._unfinished.values() if rest)

    def close(self) -> None:
        with suppress(OSError):
            self._resources.close()

    def _catch_up(self) -> None:
        while self._debug and (data := self._debug.read(_BLOCK)):
            self._add_lines(0, data)

    def _add_lines(self, stream: int, data: bytes) -> None:
        data = self._unfinished.get(stream, b"") + data
        end = len(data) if len(data) > TAIL else data.rfind(b"\n") + 1
        self._unfinished[stream] = data[end:]
        self._tail += data[:end]
        if len(self._tail) > TAIL:
            self._spill()

    def _spill(self) -> None:
        if not self._overflowed and self._size < LIMIT:
            with suppress(OSError):
                self._file = self._file or self._resources.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
                written = self._file.write(self._tail)
                self._size += written
                del self._tail[:written]
                return
        if not self._overflowed:
            self._overflowed = True
            self.notices.append("there was no room to keep all of the output, so its middle was not read")
        del self._tail[:-TAIL]
