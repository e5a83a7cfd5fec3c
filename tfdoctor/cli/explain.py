"""`tfdoctor explain`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from tfdoctor import handoff, sources
from tfdoctor.cli.conclusion import Request, conclude
from tfdoctor.cli.options import FOLDER, report_options
from tfdoctor.cli.progress import with_progress
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError
from tfdoctor.reports.json import document


@click.command("explain")
@click.argument("logs", metavar="[LOG]...", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@click.option("--dir", "directory", type=FOLDER, default=".", metavar="DIR", help="Where Terraform ran. Default: .")
@report_options
def command(logs: tuple[str, ...], directory: Path, kb: tuple[Path, ...], assume: dict[str, str], **rest: Any) -> int:
    """Explain the errors in logs. LOG may be - or a pipe."""
    if not logs and sys.stdin is not None and sys.stdin.isatty():
        raise TfdoctorError("name a log, or pipe one in: terraform apply 2>&1 | tfdoctor explain")
    doctor = Doctor(directory, kb=kb, assume=assume)
    report = doctor.explain(map(_source, logs or ("-",)))
    handoff.publish(directory, document(report))
    return conclude(report, doctor, Request(**rest))


def _source(argument: str) -> tuple[str, Iterator[str]]:
    path = None if argument == "-" else Path(argument)
    name = argument if path else sources.STANDARD_INPUT
    return name, sources.text_chunks(name, with_progress(sources.byte_chunks(path), path))
