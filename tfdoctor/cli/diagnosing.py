"""What `explain` and `check` do, once their arguments are read."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tfdoctor import handoff
from tfdoctor.cli.conclusion import Request, conclude
from tfdoctor.cli.progress import with_progress
from tfdoctor.doctor import Doctor, directory_for
from tfdoctor.errors import TfdoctorError
from tfdoctor.reports.json import document


def explain(
    logs: Sequence[str],
    directory: Path,
    request: Request,
    kb: Sequence[Path] = (),
    assume: Mapping[str, str] | None = None,
) -> int:
    if not logs and sys.stdin is not None and sys.stdin.isatty():
        raise TfdoctorError("name a log, or pipe one in: terraform apply 2>&1 | tfdoctor explain")
    doctor = Doctor(directory, kb=kb, assume=assume)
    report = doctor.explain(map(_source, logs or ("-",)))
    handoff.publish(directory, document(report))
    return conclude(report, doctor, request)


def check(
    paths: Sequence[Path],
    request: Request,
    kb: Sequence[Path] = (),
    assume: Mapping[str, str] | None = None,
    *,
    allow_excluded: bool = False,
) -> int:
    paths = paths or (Path(),)
    doctor = Doctor(directory_for(paths), kb=kb, assume=assume)
    look = partial(doctor.check, paths, allow_excluded=allow_excluded)
    return conclude(look(), doctor, request, again=look)


def _source(argument: str) -> tuple[str, Iterator[str]]:
    from tfdoctor import sources

    path = None if argument == "-" else Path(argument)
    name = argument if path else sources.STANDARD_INPUT
    return name, sources.text_chunks(name, with_progress(sources.byte_chunks(path), path))
