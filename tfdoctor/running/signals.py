"""Sees that each signal reaches the command exactly once: a second one makes Terraform stop without saving state.

The command shares our process group, so Ctrl-C, and a CI system that signals the group, reach it without our help.
A signal sent to tfdoctor alone must be passed on. The two look alike to a handler, so an idle process waits in the
group as a witness: if it dies of the signal too, the whole group got it.
"""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

_STOPPING = ("SIGINT", "SIGTERM", "SIGHUP")
_FROM_KEYBOARD = ("SIGQUIT", "SIGBREAK")
_WITNESS_WAIT = 0.2
_ENDED = 0
_SEARCH_PATH = os.pathsep.join([os.defpath, *os.get_exec_path()])


class Signals:
    """Holds signals from before the command starts until it has ended."""

    def __init__(self) -> None:
        self._received: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._witness: subprocess.Popen[bytes] | None = None
        self.interrupted = False
        """Whether Ctrl-C reached the whole group."""

    @contextmanager
    def held(self, on_resize: Callable[[], None]) -> Iterator[None]:
        handlers: dict[str, Callable[..., Any]] = {
            **dict.fromkeys(_STOPPING, lambda number, _: self._received.put(number)),
            **dict.fromkeys(_FROM_KEYBOARD, lambda *_: None),
            "SIGWINCH": lambda *_: on_resize(),
        }
        previous = {}
        for name, handler in handlers.items():
            number = getattr(signal, name, None)
            # One that is ignored, as under nohup, stays so for the command to inherit.
            if number and signal.getsignal(number) != signal.SIG_IGN:
                previous[number] = signal.signal(number, handler)
        try:
            yield
        finally:
            self._dismiss_witness()
            for number, earlier in previous.items():
                signal.signal(number, earlier)

    def wait(self, process: subprocess.Popen[bytes]) -> int:
        """Passes signals on until `process` ends, and returns its status."""
        self._post_witness()

        def announce_end() -> None:
            process.wait()
            self._received.put(_ENDED)

        threading.Thread(target=announce_end, daemon=True).start()
        while (number := self._next(1)) != _ENDED:
            if number:
                with suppress(OSError):
                    self._deliver(number, process)
        return process.returncode

    def wait_while(self, condition: Callable[[], bool]) -> None:
        """Gives up at the next signal."""
        while condition() and not self._next(0.05):
            pass

    def _next(self, timeout: float) -> int | None:
        try:
            return self._received.get(timeout=timeout)
        except queue.Empty:
            return None

    def _deliver(self, number: int, process: subprocess.Popen[bytes]) -> None:
        if sys.platform == "win32":  # The console signals every process that is attached to it.
            return
        reached_group = self._reached_group(number)
        self.interrupted |= reached_group and number == signal.SIGINT
        # `timeout` signals its child and then the group. The kernel would have merged the two, and so do we.
        waiting = list(iter(lambda: self._next(0), None))
        for other in waiting:
            if other is not None and other != number:
                self._received.put(other)
        if not reached_group or os.getpgid(process.pid) != os.getpgrp():
            process.send_signal(number)

    def _reached_group(self, number: int) -> bool:
        if self._witness is None:
            return number == signal.SIGINT
        try:
            status = self._witness.wait(_WITNESS_WAIT)
        except subprocess.TimeoutExpired:
            return False
        self._dismiss_witness()
        self._post_witness()
        return status == -number

    def _post_witness(self) -> None:
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            self._witness = subprocess.Popen(
                ["cat"], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, env={"PATH": _SEARCH_PATH}
            )

    def _dismiss_witness(self) -> None:
        if self._witness:
            self._witness.kill()
            self._witness.communicate()
            self._witness = None
