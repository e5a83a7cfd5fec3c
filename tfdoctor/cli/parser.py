"""Reads a command line with argparse, which loads in a tenth of the time that click takes."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

Function = Callable[..., int | None]
"""Does a command's work. It takes the command's arguments by name, and returns the exit status."""


class Parser(argparse.ArgumentParser):
    """The parser of one command, or of a group of them such as `tfdoctor kb`."""

    def __init__(self, **settings: Any) -> None:
        self.arguments: list[argparse.Action] = []
        self.commands: dict[str, Parser] = {}
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def add_argument(self, *names: Any, **settings: Any) -> argparse.Action:
        self.arguments.append(super().add_argument(*names, **settings))
        return self.arguments[-1]

    def add_command(self, name: str, function: Function) -> Parser:
        """The function's docstring is the command's help."""
        parser = self.add_group(name, (function.__doc__ or "").replace("\n    ", "\n"))
        parser.set_defaults(call=(parser, function))
        return parser

    def add_group(self, name: str, description: str) -> Parser:
        summary = description.partition("\n")[0]
        self.commands[name] = self._subparsers_action.add_parser(name, help=summary, description=description)
        return self.commands[name]

    def read(self, words: Sequence[str]) -> Callable[[], int | None]:
        """The function of the command that `words` name, with its arguments. A mistake exits with status 2."""
        namespace, left_over = self.parse_known_args(words)
        values = vars(namespace)
        parser, function = values.pop("call")
        # Argparse takes only one run of positional arguments, so `explain a.log --all b.log` leaves `b.log` over.
        repeatable = next((each for each in parser.arguments if each.nargs in ("*", "+")), None)
        if left_over and repeatable:
            rest = Parser(prog=parser.prog, usage=parser.format_usage().removeprefix("usage: "), add_help=False)
            rest.add_argument("more", nargs="*", type=repeatable.type)
            values[repeatable.dest] += rest.parse_args(left_over).more
        elif left_over:
            parser.error(f"unrecognized arguments: {' '.join(left_over)}")
        return partial(function, **values)

    @cached_property
    def _subparsers_action(self) -> argparse._SubParsersAction[Parser]:
        return self.add_subparsers(title="commands", metavar="COMMAND", required=True, prog=self.prog)
