"""Runs a command as if it were run directly, while keeping a copy of what it prints."""

from tfdoctor.running.capture import Capture
from tfdoctor.running.invocation import informed, with_outcome, working_directory
from tfdoctor.running.process import execute, exit_like
from tfdoctor.running.shells import calling_shell, shell_named

__all__ = [
    "Capture",
    "calling_shell",
    "execute",
    "exit_like",
    "informed",
    "shell_named",
    "with_outcome",
    "working_directory",
]
