"""Carries a command's output to where it would have gone, and to the capture."""

import os
import select
import subprocess
import sys
import threading
from contextlib import suppress

from tfdoctor.running.capture import Capture

_GRACE = 0.25
"""Seconds to wait for more output once the command has ended."""


class Relay(threading.Thread):
    """Stands between the command and one of our own descriptors, as a pseudo-terminal if that is a terminal.

    The pseudo-terminal only carries output. The command keeps the real terminal for input and job control.
    """

    def __init__(self, target: int, capture: Capture) -> None:
        super().__init__(daemon=True)
        self._target = target
        self._capture = capture
        self._reading = False
        self._released = False
        self._source, self.inlet = _open_terminal(target) or os.pipe()
        self.resize()

    def resize(self) -> None:
        if sys.platform != "win32" and os.isatty(self._target):
            import termios

            with suppress(termios.error):
                termios.tcsetwinsize(self._source, termios.tcgetwinsize(self._target))

    def run(self) -> None:
        while data := self._read():
            # The command must never block or die on our account, so reading goes on whatever fails here.
            with suppress(OSError):
                self._write(data)
            if self._released:
                return
            with suppress(Exception):
                self._capture.add(self._target, data)

    def finish(self) -> None:
        """Waits for the rest of the output, but not for a process that the command left in the background."""
        # Time spent writing does not count, so a slow reader loses nothing.
        waited = 0.0
        while self.is_alive() and waited < _GRACE:
            self.join(0.01)
            waited += 0.01 if self._reading else 0
        if self.is_alive():
            self._released = True
            with suppress(OSError):  # Someone must go on reading, or that process dies at its next write.
                subprocess.Popen(["cat"], stdin=self._source, stdout=self._target, stderr=subprocess.DEVNULL)

    def _read(self) -> bytes:
        self._reading = True
        try:
            return os.read(self._source, 65536)
        except OSError:  # How a pseudo-terminal says that it has ended.
            return b""
        finally:
            self._reading = False

    def _write(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(self._target, data) :]
            except BlockingIOError:
                select.select([], [self._target], [])


def open_relays(capture: Capture) -> list[Relay]:
    """For standard output and standard error; one for both if they lead to one place, which keeps their order."""
    shared = sys.platform != "win32" and os.path.sameopenfile(1, 2)
    return [Relay(target, capture) for target in ((1,) if shared else (1, 2))]


def _open_terminal(target: int) -> tuple[int, int] | None:
    if sys.platform == "win32" or not os.isatty(target):
        return None
    import termios

    try:
        source, inlet = os.openpty()
        modes = termios.tcgetattr(inlet)
        modes[1] &= ~termios.OPOST  # The real terminal translates line ends.
        termios.tcsetattr(inlet, termios.TCSANOW, modes)
    except (OSError, termios.error):
        return None
    return source, inlet
