"""Starts the command, waits for it, and ends as it did."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import NoReturn

from tfdoctor.running.capture import Capture
from tfdoctor.running.relay import Relay, open_relays
from tfdoctor.running.signals import Signals


def execute(arguments: Sequence[str], capture: Capture, variables: Mapping[str, str]) -> int:
    """Returns the status, which is minus the signal that killed it. Raises OSError only if it cannot be started."""
    relays: list[Relay] = []
    try:
        relays = open_relays(capture)
        for relay in relays:
            relay.start()
    except (OSError, RuntimeError) as error:
        relays = []
        capture.notices.append(f"the command's output could not be read: {error}")

    def resize() -> None:
        for relay in relays:
            relay.resize()

    signals = Signals()
    with signals.held(resize):
        try:
            process = _start(arguments, relays, variables)
        finally:
            for relay in relays:
                os.close(relay.inlet)
        status = signals.wait(process)
        # A wrapper script dies of Ctrl-C at once, while Terraform under it is still saving state.
        signals.wait_while(lambda: signals.interrupted and any(relay.is_alive() for relay in relays))
        for relay in relays:
            relay.finish()
    return status


def _start(arguments: Sequence[str], relays: list[Relay], variables: Mapping[str, str]) -> subprocess.Popen[bytes]:
    def start(*command: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command,
            stdout=relays[0].inlet if relays else None,
            stderr=relays[-1].inlet if relays else None,
            env={**os.environ, **variables},
            close_fds=False,  # For `-var-file=<(...)`. Our own descriptors are not inheritable.
        )

    program = shutil.which(arguments[0]) or arguments[0]
    try:
        # Windows finds a `.cmd` shim only by its full name.
        return start(program if sys.platform == "win32" else arguments[0], *arguments[1:])
    except OSError as error:
        if error.errno != errno.ENOEXEC or sys.platform == "win32":
            raise
        return start("/bin/sh", program, *arguments[1:])  # As a shell runs a script with no `#!` line.


def exit_like(status: int) -> NoReturn:
    """Dies of the same signal as the command, so that a shell loop around tfdoctor stops too."""
    if sys.platform != "win32" and status < 0:
        if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(-status, signal.SIG_DFL)
            signal.raise_signal(-status)
        status = 128 - status
    sys.exit(status)
