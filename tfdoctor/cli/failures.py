"""Turns every way that a command can fail into one line and an exit status."""

import contextlib
import io
import os
import sys
from collections.abc import Callable

from tfdoctor.cli import CANNOT, CLOSED_PIPE, INTERRUPTED
from tfdoctor.cli.output import notify
from tfdoctor.errors import TfdoctorError


def guarded(command: Callable[[], int | None]) -> int:
    """The exit status of `command`, once its output is flushed."""
    try:
        try:
            return command() or 0
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return CLOSED_PIPE
    except TfdoctorError as error:
        message = str(error)
    except OSError as error:
        _discard_output()
        message = describe(error)
    except Exception as error:
        if os.environ.get("TFDOCTOR_DEBUG"):
            raise
        message = f"a bug in tfdoctor raised {type(error).__name__}. Set TFDOCTOR_DEBUG=1 for the details to report."
    with contextlib.suppress(OSError):
        notify(message)
    return CANNOT


def describe(error: OSError) -> str:
    if error.filename:
        return f"{error.filename}: {error.strerror}."
    # Only asking for the current folder fails so with no name.
    return (
        "the current folder no longer exists."
        if isinstance(error, FileNotFoundError)
        else f"{error.strerror or error}."
    )


def _discard_output() -> None:
    """Keeps Python from failing again when it flushes at exit."""
    with contextlib.suppress(io.UnsupportedOperation):
        descriptor = sys.stdout.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
