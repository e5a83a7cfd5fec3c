"""In the `inputs` of the Terragrunt file `file`, give the input `name` the name `to`."""

import os
from collections.abc import Iterator
from pathlib import Path

from tfdoctor.model import Edit
from tfdoctor.workspace import Site


def plan(site: Site, file: str, name: str, to: str) -> Iterator[Edit]:
    path = Path(os.path.normpath(site.workspace.directory / file))
    unit = site.workspace.units.at(path) if path.suffix == ".hcl" and site.workspace.contains(path) else None
    if unit and name in unit.written_inputs and to not in unit.written_inputs:
        yield Edit(unit.written_inputs[name].key.location, to)
