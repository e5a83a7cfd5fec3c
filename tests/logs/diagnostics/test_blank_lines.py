"""Each rule about blank lines, on the sample in its docstring."""

import inspect

import pytest

from tfdoctor.logs import read
from tfdoctor.logs.diagnostics import blank_lines

MESSAGES = {
    "end_a_diagnostic": ["Invalid index"],
    "show_doubling": ["Invalid index The key is not there. Add it."],
    "lead_to_doubled_text": ["Invalid index The key is not there."],
    "show_doubling_in_box": ["local-exec provisioner error Output: Error: no disk"],
    "allow_a_quoted_error": [
        "No valid credential sources found See the manual for more information about providing credentials. "
        "Error: no role found"
    ],
    "stay_in_script_output": ["Error running command 'seed': exit status 1. Output: starting Error: no disk"],
    "end_a_terragrunt_detail": ["Invalid index The key is not there"],
    "set_a_warning_apart": ["Fetching the tools"],
    "lead_to_a_question": ["var.region Where the cluster runs Enter a value:"],
    "lead_to_usage": ["Exactly one argument expected. Usage: terraform state show ADDRESS"],
}
RULES = [name for name, rule in inspect.getmembers(blank_lines, inspect.isfunction)]


def messages(rule):
    sample = [line[2:].replace("·", "") for line in inspect.getdoc(rule).splitlines() if line.startswith("| ")]
    return [" ".join(f"{each.summary} {each.detail}".split()) for each in read(["\n".join(sample) + "\n"]).problems]


@pytest.mark.parametrize("name", RULES)
def test_a_sample_is_read_rightly_and_only_thanks_to_its_rule(name, monkeypatch):
    rule = getattr(blank_lines, name)
    assert messages(rule) == MESSAGES[name]
    readings = []
    for answer in (True, False):
        monkeypatch.setattr(blank_lines, name, lambda *_, answer=answer, **__: answer)
        readings.append(messages(rule))
    assert readings[0] != readings[1]
