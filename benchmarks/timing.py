"""Times whole commands."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Row = tuple[str, str, str]
"""The work, what was measured, and the target."""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


class Command(NamedTuple):
    arguments: Sequence[str | Path]
    directory: Path
    environment: Mapping[str, str]
    status: int = 0
    """The exit status that shows that it did the work."""
    cleared: Path | None = None
    """A folder to delete before each run."""


def side_by_side(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """The median cost of each. They take turns, after one round to warm caches, so that noise hits all alike."""
    samples = [[_once(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*samples, strict=True)]


def _once(command: Command) -> Cost:
    if command.cleared:
        shutil.rmtree(command.cleared, ignore_errors=True)
    # Into a file, because grep stops at the first match when its output goes nowhere.
    with (command.directory / "output.txt").open("wb") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command.arguments, cwd=command.directory, env=command.environment, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != command.status:
        said = (command.directory / "output.txt").read_text(errors="replace")[:2000]
        raise RuntimeError(f"{command.arguments} exited {process.returncode}:\n{said}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
