import json
import re
from pathlib import Path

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


HEAVY = """
    click dataclasses hcl2 hyperscan inspect jsonschema lark pygls rapidfuzz regex subprocess tree_sitter yaml
    tfdoctor.authoring tfdoctor.checks tfdoctor.edits tfdoctor.evaluator tfdoctor.lsp tfdoctor.running
    tfdoctor.semantics.conformance tfdoctor.semantics.readings tfdoctor.semantics.upgrades tfdoctor.spelling
    tfdoctor.terragrunt tfdoctor.trials
"""
REJECTED_BLOCK = Path(__file__).parents[2] / "examples" / "provider-too-old" / "validate.log"
CLOUD_ERROR = b"Error: creating EC2 VPC: operation error EC2: CreateVpc, api error VpcLimitExceeded: too many\n"


@pytest.mark.parametrize(
    ("log", "unused"),
    [(REJECTED_BLOCK.read_bytes(), "tfdoctor.schemas.rewrites"), (CLOUD_ERROR, "tfdoctor.schemas tfdoctor.semantics")],
    ids=["rejected block", "cloud error"],
)
def test_a_warm_explain_with_no_source_loads_nothing_heavy(tfdoctor, tmp_path, log, unused):
    (tmp_path / "a.log").write_bytes(log)
    assert json.loads(tfdoctor("explain", "a.log", "--format", "json").out)["findings"][0]["causes"]
    imports = tfdoctor("explain", "a.log", "--format", "json", PYTHONVERBOSE="1").err
    loaded = set(re.findall(r"^import '([\w.]+)'", imports, re.MULTILINE))
    assert "tfdoctor.doctor" in loaded
    assert loaded & {*HEAVY.split(), *unused.split()} == set()
