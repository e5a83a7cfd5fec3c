"""Real Terragrunt judges the checks of units, and `explain` must find in its log what `check` finds without one."""

import json

import pytest

import tfdoctor
from tests.checks.unit_faults import ACCEPTED, DNS, DROPPED, ERRORS, SITE, WORKING
from tests.real.test_terragrunt_units import repository, terragrunt  # noqa: F401 - a fixture
from tests.real.toolbox import write_files

# ruff: noqa: F811


def applied(terragrunt, root, files):
    """The folder of the unit `site`, once `dns` has been applied."""
    repository(root, files)
    result = terragrunt.run((root / DNS).parent, "apply", "-auto-approve")
    assert result.returncode == 0, result.stdout
    return (root / SITE).parent


@pytest.mark.parametrize("name", ERRORS)
def test_errors(terragrunt, tmp_path, name):
    files, cause = ERRORS[name]
    folder = applied(terragrunt, tmp_path, WORKING)
    write_files(tmp_path, files)
    result = terragrunt.run(folder, "plan", "-input=false")
    assert result.returncode != 0
    assert tfdoctor.explain_text(result.stdout, directory=folder).findings[0].causes[0].id == cause, result.stdout


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_is_not_reported_works(terragrunt, tmp_path, name):
    result = terragrunt.run(applied(terragrunt, tmp_path, ACCEPTED[name]), "plan", "-input=false")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(("name", "kept"), [("slip", [False, "30"]), ("included", ["true", 1])])
def test_a_misnamed_input_is_dropped_silently(terragrunt, tmp_path, name, kept):
    result = terragrunt.run(applied(terragrunt, tmp_path, DROPPED[name]), "apply", "-auto-approve")
    assert result.returncode == 0, result.stdout
    state = next((tmp_path / SITE).parent.glob(".terragrunt-cache/*/*/terraform.tfstate"))
    assert json.loads(state.read_text())["outputs"]["kept"]["value"] == kept
