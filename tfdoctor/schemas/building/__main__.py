"""Builds the shipped history from real providers: `python -m tfdoctor.schemas.building --help`."""

import gzip
import json
import os
import tempfile
from collections.abc import Iterator
from os.path import getsize
from pathlib import Path
from typing import Any

import click

from tfdoctor.errors import TfdoctorError
from tfdoctor.schemas import archive
from tfdoctor.schemas.building import extraction, recording
from tfdoctor.storage import folders, shipped
from tfdoctor.versions import Version

_PROVIDERS = folders.built_in_kb() / "_providers"
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.option(
    "--releases",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=_PROVIDERS / "releases.yaml",
    help="The releases to index.",
)
@click.option("--output", type=_FOLDER, default=_PROVIDERS / "history", help="The folder of history files.")
@click.option("--dumps", type=_FOLDER, help="Keep each schema here as NAME-VERSION.json.gz, and reuse those present.")
def command(releases: Path, output: Path, dumps: Path | None) -> None:
    """Add each listed release that the history lacks, fetching its provider from conda-forge with micromamba."""
    listing = shipped.parse(releases)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            fetcher = _Fetcher(Path(scratch), listing["terraform"], dumps)
            for source, wanted in listing["providers"].items():
                path = output / (source.replace("/", ".") + archive.SUFFIX)
                stored = archive.Archive(path).releases if path.exists() else ()
                missing = [release for release in map(Version.parse, wanted) if release and release not in stored]
                if missing:
                    recording.record(path, source, fetcher.schemas(source, missing))
                click.echo(f"{source}: {len(missing)} added to {len(stored)} releases")
    except TfdoctorError as error:
        raise click.ClickException(str(error)) from error


class _Fetcher:
    def __init__(self, scratch: Path, terraform: str, dumps: Path | None) -> None:
        self._scratch, self._terraform, self._dumps = scratch, terraform, dumps

    def schemas(self, source: str, releases: list[Version]) -> Iterator[tuple[Version, dict[str, Any]]]:
        for release in releases:
            kept = self._dumps and self._dumps / f"{source.rpartition('/')[2]}-{release}.json.gz"
            text = gzip.decompress(kept.read_bytes()) if kept and kept.exists() else self._dump(source, release)
            if kept and not kept.exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(gzip.compress(text))
            (schema,) = json.loads(text)["provider_schemas"].values()
            yield release, schema

    def _dump(self, source: str, release: Version) -> bytes:
        engine = self._scratch / "engine" / "bin" / "terraform"
        if not engine.exists():
            _install(f"terraform=={self._terraform}", self._scratch / "engine")
        package = f"terraform-provider-{source.rpartition('/')[2]}"
        # A provider and its download are deleted after use: all releases together would fill a disk.
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            prefix = Path(folder, "provider")
            _install(f"{package}=={release}", prefix)
            programs = [path for path in prefix.rglob(f"{package}*") if path.is_file() and os.access(path, os.X_OK)]
            if not programs:
                raise TfdoctorError(f"the package {package} {release} holds no provider")
            plugin = extraction.Plugin(f"registry.terraform.io/{source}", release, max(programs, key=getsize))
            return extraction.dump(str(engine), plugin)


def _install(package: str, prefix: Path) -> None:
    arguments = ["micromamba", "create", "-y", "-q", "--no-deps", "-p", str(prefix), "-c", "conda-forge", package]
    extraction.run(arguments, prefix.parent, {"CONDA_PKGS_DIRS": str(prefix.with_name("packages"))})


command()
