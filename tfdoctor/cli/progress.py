"""Opens the log that a command is given, with a line of progress on standard error if it takes a while."""

import sys
from collections.abc import Iterator
from pathlib import Path

from tfdoctor import sources

_STEP = 20_000_000
"""Bytes between updates. Less than this is read too quickly to need one."""


def open_log(argument: str, *, progress: bool = True) -> tuple[str, Iterator[str]]:
    """The name and the text of a LOG argument, which is a path, or `-` for standard input."""
    path = None if argument == "-" else Path(argument)
    name = argument if path else sources.STANDARD_INPUT
    chunks = sources.byte_chunks(path)
    return name, sources.text_chunks(name, with_progress(chunks, path) if progress else chunks)


def with_progress(chunks: Iterator[bytes], path: Path | None) -> Iterator[bytes]:
    """Passes `chunks` on. The line shows only on a terminal, and leaves nothing behind."""
    done, line = 0, ""
    try:
        for chunk in chunks:
            yield chunk
            done += len(chunk)
            if done % _STEP < len(chunk) and sys.stderr.isatty():
                total = f" of {path.stat().st_size / 1e6:,.0f}" if path and path.is_file() else ""
                line = f"Reading: {done / 1e6:,.0f}{total} MB"
                print(line, end="\r", file=sys.stderr, flush=True)
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
