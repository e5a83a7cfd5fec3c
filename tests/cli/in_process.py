import sys

import click
from click.testing import CliRunner

from tfdoctor.cli.program import execute


def invoke(arguments, stdin=None):
    """Runs a command line without starting a process. The result has `exit_code`, `stdout`, `stderr` and `output`."""
    command = click.Command("tfdoctor", callback=lambda: sys.exit(execute(list(map(str, arguments)))))
    return CliRunner().invoke(command, input=stdin, catch_exceptions=False)
