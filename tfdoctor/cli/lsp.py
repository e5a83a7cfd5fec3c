"""`tfdoctor lsp`."""

import sys
from argparse import SUPPRESS
from pathlib import Path

from tfdoctor.cli import options
from tfdoctor.cli.parser import Parser


def register(program: Parser) -> None:
    parser = program.add_command("lsp", lsp)
    options.add_kb(parser)
    # Some clients always pass this.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)


def lsp(kb: list[Path], **_ignored: bool) -> None:
    """Serve an editor over standard input and output."""
    from tfdoctor.lsp.server import serve

    sys.exit(serve(tuple(kb)))
