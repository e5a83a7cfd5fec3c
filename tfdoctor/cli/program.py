"""The click group. Each subcommand is the `command` of the module of its name, imported when it is used."""

from __future__ import annotations

import importlib
import sys
from typing import Any, NoReturn

import click

from tfdoctor import __version__
from tfdoctor.cli import CANNOT, INTERRUPTED, failures

_COMMANDS = ("explain", "check", "run", "redact", "kb", "schema", "lsp")


class _Program(click.Group):
    """Loads subcommands on need, and exits with what they return."""

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        # On Windows click would expand `$x`, `%x%`, `~` and globs, and so change the command that `run` starts.
        kwargs.update(prog_name="tfdoctor", standalone_mode=False, windows_expand_args=False)
        try:
            sys.exit(super().main(*args, **kwargs) or 0)
        except click.ClickException as error:
            error.show()
            sys.exit(CANNOT)
        except click.Abort:
            sys.exit(INTERRUPTED)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"tfdoctor.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> int:
        invoke = super().invoke
        return failures.guarded(lambda: invoke(ctx), passing=(click.ClickException, click.exceptions.Exit))


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, "--version", prog_name="tfdoctor", message="%(prog)s %(version)s")
def program() -> None:
    """Explain why Terraform, OpenTofu or Terragrunt failed, show the line, and offer the fix.

    \b
      terraform apply 2>&1 | tfdoctor explain
      tfdoctor run -- terraform apply
      tfdoctor check

    Exit status: 0 no error found, 1 errors found, 2 tfdoctor could not do its job.
    """
