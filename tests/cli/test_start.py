import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ex", "plain,explain"),
        ("kb se", "plain,search"),
        ("check . --uns", "plain,--unsafe-fixes"),
        ("check --format sa", "plain,sarif"),
        ("explain --dir en", "dir,en"),
        ("explain a.log b", "file,b"),
    ],
)
def test_shell_completion(tfdoctor, typed, offered):
    words = {"COMP_WORDS": f"tfdoctor {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert tfdoctor(_TFDOCTOR_COMPLETE="bash_complete", **words).out.split() == [offered]


def test_a_warm_explain_loads_no_heavy_library(tfdoctor, tmp_path):
    (tmp_path / "a.log").write_text("Error: Error acquiring the state lock\n")
    tfdoctor("explain", "a.log")
    command_line = [sys.executable, "-X", "importtime", "-m", "tfdoctor", "explain", "a.log"]
    timings = subprocess.run(command_line, cwd=tmp_path, capture_output=True, text=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "tfdoctor.doctor" in loaded
    assert not loaded & {"click", "hcl2", "hyperscan", "jsonschema", "pygls", "tree_sitter", "yaml"}
