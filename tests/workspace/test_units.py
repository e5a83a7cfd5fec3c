import subprocess
import sys

from tests.workspace.repository import workspace_of

FROM_SETTINGS = """
locals { settings = yamldecode(file("../settings.yaml")) }
terraform { source = "../../lib/${local.settings.module}" }
"""


def change(workspace, name, text):
    path = workspace.repository / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    workspace.invalidate(path)


def running(workspace, name):
    return [unit.directory.name for unit in workspace.units_running(workspace.module(workspace.repository / name))]


def test_a_unit_is_kept_until_a_file_that_it_has_read_changes(tmp_path):
    files = {"live/a/terragrunt.hcl": FROM_SETTINGS, "live/settings.yaml": "module: queue"}
    workspace = workspace_of(tmp_path, files | {"lib/queue/main.tf": "", "lib/topic/main.tf": ""})
    unit = workspace.module(tmp_path / "live/a").unit
    assert running(workspace, "lib/queue") == ["a"]
    change(workspace, "lib/queue/main.tf", "# changed")
    assert workspace.module(tmp_path / "live/a").unit is unit
    change(workspace, "live/settings.yaml", "module: topic")
    assert (running(workspace, "lib/queue"), running(workspace, "lib/topic")) == ([], ["a"])


def test_a_new_unit_or_source_folder_is_seen(tmp_path):
    text = 'terraform { source = "../../lib/queue" }\n'
    workspace = workspace_of(tmp_path, {"live/a/terragrunt.hcl": text})
    assert running(workspace, "lib/queue") == []
    change(workspace, "lib/queue/main.tf", "")
    assert running(workspace, "lib/queue") == ["a"]
    change(workspace, "live/b/terragrunt.hcl", text)
    assert running(workspace, "lib/queue") == ["a", "b"]


def test_a_check_that_meets_no_unit_does_not_load_their_evaluation(tmp_path):
    workspace_of(tmp_path, {"main.tf": 'output "a" { value = var.missing }\n'})
    script = "import sys, tfdoctor; print(len(tfdoctor.check('.').findings), 'tfdoctor.terragrunt' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["1", "False"]
