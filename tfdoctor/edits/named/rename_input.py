"""In the terragrunt.hcl `file`, give the input `name` the name `to`."""

import os
from collections.abc import Iterator
from pathlib import Path

from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, file: str, name: str, to: str) -> Iterator[Edit]:
    folder = Path(os.path.normpath(site.workspace.directory / file)).parent
    unit = site.workspace.module(folder).unit if site.workspace.contains(folder) else None
    if unit and name in unit.written_inputs and to not in unit.written_inputs:
        yield Edit(unit.written_inputs[name].key.location, to)
