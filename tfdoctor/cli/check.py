"""`tfdoctor check`."""

from functools import partial
from pathlib import Path
from typing import Any

from tfdoctor.cli import options
from tfdoctor.cli.conclusion import Request, conclude
from tfdoctor.cli.parser import Parser
from tfdoctor.doctor import Doctor, directory_for


def register(program: Parser) -> None:
    parser = program.add_command("check", check)
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path)
    options.add_report_options(parser)
    text = "Exit 0 when the settings exclude every PATH, as a hook needs."
    parser.add_argument("--allow-excluded", action="store_true", help=text)


def check(paths: list[Path], kb: list[Path], assume: list[tuple[str, str]], allow_excluded: bool, **rest: Any) -> int:
    """Find faults in source, recursively, without Terraform."""
    paths = paths or [Path()]
    doctor = Doctor(directory_for(paths), kb=kb, assume=dict(assume))
    look = partial(doctor.check, paths, allow_excluded=allow_excluded)
    return conclude(look(), doctor, Request(**rest), again=look)
