"""Shell completion. Click has the scripts for bash, zsh and fish, so it is given the outline of the command line."""

import argparse

import click
from click.shell_completion import shell_complete

from tfdoctor.cli.parser import Parser


def complete(program: Parser, variable: str, request: str) -> int:
    """`request` is the value of the environment variable, such as `bash_source`."""
    return shell_complete(_outline(program), {}, program.prog, variable, request)


def _outline(parser: Parser) -> click.Command:
    parameters = [_parameter(each) for each in parser.arguments if each.help != argparse.SUPPRESS]
    commands = {name: _outline(command) for name, command in parser.commands.items()}
    outline = click.Group(None, commands) if commands else click.Command(None)
    outline.params, outline.help, outline.add_help_option = parameters, parser.description, False
    return outline


def _parameter(argument: argparse.Action) -> click.Parameter:
    kind: click.ParamType[object] = click.STRING
    if argument.choices:
        kind = click.Choice(argument.choices)
    elif argument.metavar in ("LOG", "PATH", "DIR"):
        kind = click.Path(file_okay=argument.metavar != "DIR")
    if not argument.option_strings:
        return click.Argument([argument.dest], type=kind, nargs=-1)
    if argument.nargs == 0:
        return click.Option(argument.option_strings, is_flag=True, help=argument.help)
    return click.Option(argument.option_strings, type=kind, multiple=True, help=argument.help)
