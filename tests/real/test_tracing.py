"""Real failures, traced: the line marked `# origin` must lead the related places, and the advice name the mistake."""

from pathlib import Path

import pytest
import yaml

import tfdoctor
from tests.real.toolbox import write_files
from tfdoctor.authoring.examples import advice_text

CASES = yaml.safe_load(Path(__file__).with_name("traced_failures.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", CASES)
def test_explain_and_check_find_the_origin(engine, tmp_path, name):
    says, files = CASES[name]["says"], CASES[name]["files"]
    write_files(tmp_path, files)
    (origin,) = (
        (path, at) for path, text in files.items() for at, line in enumerate(text.split("\n"), 1) if "# origin" in line
    )
    engine.run(tmp_path, "init")
    planned = engine.run(tmp_path, "plan")
    assert planned.returncode == 1

    finding = tfdoctor.explain_text(planned.stdout, directory=tmp_path).findings[0]

    places = [(each.location.reported_path, each.location.line) for each in (finding, *finding.related[:2])]
    assert (origin in places, says in advice_text(finding.causes[0])) == (True, True), (
        places,
        advice_text(finding.causes[0]),
    )
    if "until apply" not in " ".join(finding.detail.split()):
        (checked,) = tfdoctor.check(tmp_path).findings
        assert origin in [(each.location.reported_path, each.location.line) for each in (checked, *checked.related[:2])]
