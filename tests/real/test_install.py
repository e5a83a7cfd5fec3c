"""The package as pip builds and installs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_an_install_from_the_sdist_needs_neither_a_cache_nor_a_yaml_parser(tmp_path):
    python = tmp_path / "venv/bin/python"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "build"], check=True)
    subprocess.run([python, "-m", "build", "--sdist", "--outdir", tmp_path, ROOT], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", *tmp_path.glob("*.tar.gz")], check=True)
    subprocess.run([python, "-m", "pip", "uninstall", "-qy", "pyyaml"], check=True)
    done = subprocess.run(
        [python.with_name("tfdoctor"), "explain", "validate.log", "--format", "json"],
        cwd=ROOT / "examples/provider-too-old",
        env=os.environ | {"TFDOCTOR_HOME": str(tmp_path / "home")},
        stdout=subprocess.PIPE,
    )
    (finding,) = json.loads(done.stdout)["findings"]
    assert finding["causes"][0]["confidence"] == "confirmed"
    assert not (tmp_path / "home/cache").exists()
