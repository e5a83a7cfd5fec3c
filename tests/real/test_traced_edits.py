"""The real engines refuse each faulty value, and accept it as its edit leaves it."""

import pytest

from tests.edits.traced_cases import CASES, UNDER_TERRAGRUNT
from tests.real.toolbox import ENGINES, TERRAFORM, write_files
from tfdoctor import fixing
from tfdoctor.doctor import Doctor


def fix(folder):
    doctor = Doctor(folder)
    while fixing.plan(doctor.check([folder]), doctor.workspace, unsafe=True).changes.write():
        pass


def prepared(folder, case):
    (folder / ".git").mkdir()
    write_files(folder, case.version(0))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_it_fails_before_the_fix_and_passes_after_it(tool, tmp_path, case):
    prepared(tmp_path, case)
    engines = [tool(package, case.providers) for package in ((TERRAFORM,) if case.providers else ENGINES)]
    # A cloud provider is never asked for a plan.
    command = "validate" if case.providers else "plan"
    if case.providers or "app/main.tf" in case.files:
        assert engines[0].run(tmp_path, "init", "-no-color").returncode == 0
    for engine in engines:
        assert engine.run(tmp_path, command, "-no-color").returncode == 1, f"{engine.package} accepts the fault"
    fix(tmp_path)
    for engine in engines:
        result = engine.run(tmp_path, command, "-no-color")
        assert result.returncode == 0, f"{engine.package} rejects the fix:\n{result.stdout}"


def test_terragrunt_accepts_a_mended_input(tool, tmp_path):
    prepared(tmp_path, UNDER_TERRAGRUNT)
    terragrunt = tool("terragrunt=1.0.6")
    settings = {"TG_TF_PATH": str(tool(TERRAFORM).path), "TG_NO_AUTO_PROVIDER_CACHE_DIR": "true"}
    arguments = ("run", "--non-interactive", "--", "plan", "-no-color")
    assert 'attribute "protocol" is required' in " ".join(
        terragrunt.run(tmp_path, *arguments, environment=settings).stdout.split()
    )
    fix(tmp_path)
    result = terragrunt.run(tmp_path, *arguments, environment=settings)
    assert result.returncode == 0, result.stdout
