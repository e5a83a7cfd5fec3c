"""The entry point. It imports nothing until it can turn Ctrl-C into an exit status."""

import gc
import io
import os
import sys

from tfdoctor.cli import INTERRUPTED

_ALLOCATIONS_PER_COLLECTION = 300_000
"""Nearly everything that tfdoctor builds lives until it exits, so Python's usual 700 only cost time."""


def main() -> None:
    """Does not return."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        _prepare_streams()
        from tfdoctor.cli.program import execute

        status = execute(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    # Output is flushed and files are closed, so taking the interpreter apart would only cost time.
    os._exit(status)


def _prepare_streams() -> None:
    # Python has None for a stream that was closed before it started.
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
