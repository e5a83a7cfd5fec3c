"""The whole command line. Each command's module adds that command, in its `register`."""

import importlib
import os
from collections.abc import Sequence

from tfdoctor import __version__
from tfdoctor.cli import CANNOT, failures
from tfdoctor.cli.parser import Parser

_COMMANDS = ("explain", "check", "run", "redact", "kb", "schema", "lsp")
_COMPLETION = "_TFDOCTOR_COMPLETE"
_DESCRIPTION = """\
Explain why Terraform, OpenTofu or Terragrunt failed, show the line, and offer the fix.

  terraform apply 2>&1 | tfdoctor explain
  tfdoctor run -- terraform apply
  tfdoctor check

Exit status: 0 no error found, 1 errors found, 2 tfdoctor could not do its job."""


def execute(words: Sequence[str]) -> int:
    """Runs a command line, given without the program's name, and returns its exit status."""
    program = Parser(prog="tfdoctor", description=_DESCRIPTION)
    program.add_argument("--version", action="version", version=f"tfdoctor {__version__}")
    for name in [words[0]] if words and words[0] in _COMMANDS else _COMMANDS:
        importlib.import_module(f"tfdoctor.cli.{name}").register(program)
    if request := os.environ.get(_COMPLETION):
        from tfdoctor.cli.completion import complete

        return complete(program, _COMPLETION, request)
    if not words:
        program.exit(CANNOT, program.format_help())
    return failures.guarded(lambda: program.read(words)())
