"""The Atlantis recipe of docs/pipelines.md, run as Atlantis runs a step: by `sh -c`, with its variables."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.real.toolbox import TERRAFORM, write_files

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "pipelines.md"
FILES = {
    "main.tf": """
        variable "size" { default = "unset" }
        variable "note" { default = "unset" }
        output "seen" { value = [terraform.workspace, var.size, var.note] }
    """,
    "env/staging.tfvars": 'size = "small"\n',
}
NOTE = 'a, "b" $(touch ran) * \\'


@pytest.mark.parametrize(
    ("workspace", "comment", "seen"),
    [("default", [], ["default", "unset", "unset"]), ("staging", ["-var", f"note={NOTE}"], ["staging", "small", NOTE])],
)
def test_the_recipe_plans_what_the_built_in_step_would(tool, tmp_path, workspace, comment, seen):
    recipe = yaml.safe_load(re.search(r"### Atlantis.*?```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
    terraform = tool(TERRAFORM)
    write_files(tmp_path, FILES)
    (tmp_path / "terraform1.2.3").symlink_to(terraform.path)
    environment = terraform.environment | {
        "PATH": os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "ATLANTIS_TERRAFORM_VERSION": "1.2.3",
        "WORKSPACE": workspace,
        "PLANFILE": str(tmp_path / "a plan"),
        "COMMENT_ARGS": ",".join("".join(f"\\{character}" for character in word) for word in comment),
    }
    script = recipe["workflows"]["default"]["plan"]["steps"][-1]["run"]
    subprocess.run(["sh", "-c", script], cwd=tmp_path, env=environment, check=True)
    plan = json.loads(terraform.run(tmp_path, "show", "-json", "a plan").stdout)
    assert plan["planned_values"]["outputs"]["seen"]["value"] == seen
    assert not (tmp_path / "ran").exists()
