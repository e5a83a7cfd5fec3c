import pytest

from tfdoctor.authoring.checking import check
from tfdoctor.authoring.hazards import unmarked_hazard

TEAM_ENTRY = """\
format: 1
title: The press is jammed
match: {summary: Press jammed}
causes:
  - id: jammed
    title: It is jammed
    explanation: Too much at once.
    fixes:
      - description: Go slower.
        commands: ['{tool} {command|plan} -parallelism=1']
      - description: Start again.
        commands: ['{tool} state rm {address|ADDRESS}']
references: [https://opentofu.org/docs/]
examples:
  - log: 'Error: Press jammed'
    cause: jammed
    says: [SAYS]
"""


@pytest.mark.parametrize(
    ("fix", "harm"),
    [
        ({"description": "Go on.", "commands": ["{tool} state rm {address}"]}, "removes or overwrites state"),
        ({"description": "Take the user out of the state."}, "removes or overwrites state"),
        ({"description": "Go on.", "commands": ["{tool} apply -replace={address}"]}, "replaces an object"),
        ({"description": "Go on.", "commands": ["az vm extension delete --name x"]}, "deletes an object"),
        ({"description": "Import it, or delete it."}, "deletes an object"),
        ({"description": "Add this.", "hcl": "public_network_access_enabled = true"}, "weakens security"),
    ],
)
def test_harmful_advice_must_be_marked(fix, harm):
    assert harm in unmarked_hazard(fix)
    assert unmarked_hazard(fix | {"safety": "destructive"}) is None


def test_a_warning_against_harm_is_harmless():
    assert unmarked_hazard({"description": "Wait. Do not pass -lock=false."}) is None


@pytest.mark.parametrize(
    ("says", "errors"), [("terraform plan -parallelism=1", 0), ("terraform plan -parallelism=7", 1)]
)
def test_a_team_entry_only_gets_a_warning_and_may_quote_its_command_as_written(tmp_path, says, errors):
    (tmp_path / "press.yaml").write_text(TEAM_ENTRY.replace("SAYS", says))
    result = check([tmp_path])
    assert len(result.errors) == errors
    assert ["removes or overwrites state" in warning.message for warning in result.warnings] == [True]
