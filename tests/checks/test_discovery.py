import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.checks.discovery import Discovery
from tfdoctor.configuration import Configuration
from tfdoctor.errors import TfdoctorError


def test_folders_with_source_are_found_and_others_never_entered(tmp_path):
    wanted = ["a b/é/main.tofu", "envs/prod.tfvars", "live/terragrunt.hcl"]
    unwanted = [".terraform/modules/x/main.tf", "live/.terragrunt-cache/x/main.tf", "vendor/main.tf", "docs/a.md"]
    workspace = workspace_of(tmp_path, dict.fromkeys(wanted + unwanted, ""))
    (tmp_path / "envs/loop").symlink_to(tmp_path)
    found = Discovery(workspace, [tmp_path, tmp_path / wanted[2]], Configuration(tmp_path, exclude=("vendor",)))
    assert found.directories == [(tmp_path / path).parent for path in wanted]


def test_a_module_knows_its_callers_whatever_the_order(tmp_path):
    workspace = workspace_of(tmp_path, {"a/main.tf": "", "z/main.tf": 'module "a" {\n  source = "../a"\n}\n'})
    first, last = Discovery(workspace, [tmp_path], Configuration(tmp_path)).directories
    assert workspace.module(first).roots() == [workspace.module(last)]


def test_a_log_is_refused(tmp_path):
    with pytest.raises(TfdoctorError, match="use `tfdoctor explain`"):
        Discovery(workspace_of(tmp_path, {"a.log": ""}), [tmp_path / "a.log"], Configuration(tmp_path))
