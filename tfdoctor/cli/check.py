"""`tfdoctor check`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from tfdoctor.cli.conclusion import Request
from tfdoctor.cli.diagnosing import check
from tfdoctor.cli.options import report_options


@click.command("check")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
@report_options
@click.option("--allow-excluded", is_flag=True, help="Exit 0 when the settings exclude every PATH, as a hook needs.")
def command(
    paths: tuple[Path, ...], kb: tuple[Path, ...], assume: dict[str, str], allow_excluded: bool, **options: Any
) -> int:
    """Find faults in source, recursively, without Terraform."""
    return check(paths, Request(**options), kb, assume, allow_excluded=allow_excluded)
