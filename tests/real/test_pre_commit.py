"""The hook, installed and run by pre-commit itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.real.toolbox import write_files

PROJECT = Path(__file__).resolve().parents[2]


def commit_all(directory):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Start"]):
        subprocess.run(["git", *arguments], cwd=directory, check=True)


def test_the_hook_fails_on_a_fault_and_only_there(tmp_path):
    # A copy, because try-repo leaves out files that are not tracked yet.
    hooks, work = tmp_path / "hooks", tmp_path / "work"
    for name in ("tfdoctor", "kb"):
        shutil.copytree(PROJECT / name, hooks / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, hooks)
    commit_all(hooks)
    output = 'output "name" {\n  value = var.name\n}\n'
    write_files(work, {"good/variables.tf": 'variable "name" {}\n', "good/main.tf": output, "bad/main.tf": output})
    commit_all(work)

    done = subprocess.run(
        [sys.executable, "-m", "pre_commit", "try-repo", hooks, "--files", "good/main.tf", "bad/main.tf"],
        cwd=work,
        env=os.environ | {"PRE_COMMIT_HOME": os.fspath(tmp_path / "home")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stdout + done.stderr
    assert "bad/main.tf:2" in done.stdout
    assert "good/main.tf" not in done.stdout
