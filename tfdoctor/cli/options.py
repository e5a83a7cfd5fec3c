"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

FORMATS = ("text", "json", "markdown", "sarif", "github", "gitlab")
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def kb_option(command: Command) -> Command:
    text = "A folder of further entries, which win over built-in ones. Repeatable."
    return click.option("--kb", type=FOLDER, multiple=True, metavar="DIR", help=text)(command)


def format_option(command: Command) -> Command:
    option = click.option("--format", "format_name", type=click.Choice(FORMATS), default="text", help="Default: text.")
    return option(command)


def assume_option(command: Command) -> Command:
    text = "Judge by this release of terraform, opentofu or a provider, such as aws=6.46.0. Repeatable."
    return click.option("--assume", multiple=True, metavar="NAME=VERSION", callback=_assumptions, help=text)(command)


def report_options(command: Command) -> Command:
    """What `explain` and `check` have in common."""
    flags = {
        "--all": "Show every finding and every cause in full.",
        "--diff": "Print what --fix would change, as a patch, and change nothing.",
        "--fix": "Apply the safe fixes.",
        "--unsafe-fixes": "With --fix or --diff, also the fixes that need review.",
        "--exit-zero": "Exit 0 even when errors are found.",
    }
    for flag, text in reversed(flags.items()):
        names = (flag, "everything") if flag == "--all" else (flag,)
        command = click.option(*names, is_flag=True, help=text)(command)
    return format_option(kb_option(assume_option(command)))


def _assumptions(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    assumed = {}
    for value in values:
        from tfdoctor.versions import Version

        name, _, text = value.partition("=")
        version = Version.parse(text)
        if not name or version is None:
            raise click.BadParameter(f"{value!r} is not NAME=VERSION, such as aws=6.46.0 or terraform=1.5.7.")
        assumed[name] = str(version)
    return assumed
