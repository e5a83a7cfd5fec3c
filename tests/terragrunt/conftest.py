import pytest

from tests.real.toolbox import write_files
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.workspace import Workspace


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / ".git").mkdir()
    return Workspace(tmp_path)


@pytest.fixture
def unit(tmp_path, workspace):
    """`unit(text, files)` writes live/app/terragrunt.hcl, beside a main.tf, and any other files."""

    def make(text, files=(), folder="live/app", **options):
        write_files(tmp_path, {f"{folder}/terragrunt.hcl": text, f"{folder}/main.tf": "", **dict(files)})
        return Unit(workspace.file(tmp_path / folder / "terragrunt.hcl"), workspace, **options)

    return make
