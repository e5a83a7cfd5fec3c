"""`tfdoctor check`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

import click

from tfdoctor.cli.conclusion import Request, conclude
from tfdoctor.cli.options import report_options
from tfdoctor.doctor import Doctor, directory_for


@click.command("check")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
@report_options
@click.option("--allow-excluded", is_flag=True, help="Exit 0 when the settings exclude every PATH, as a hook needs.")
def command(
    paths: tuple[Path, ...], kb: tuple[Path, ...], assume: dict[str, str], allow_excluded: bool, **options: Any
) -> int:
    """Find faults in source, recursively, without Terraform."""
    paths = paths or (Path(),)
    doctor = Doctor(directory_for(paths), kb=kb, assume=assume)
    look = partial(doctor.check, paths, allow_excluded=allow_excluded)
    return conclude(look(), doctor, Request(**options), again=look)
