"""What the language probes prove, beyond the examples in kb/language."""

import pytest

from tests.real.test_language import FAULTS
from tests.real.toolbox import write_files
from tfdoctor.doctor import Doctor


def first_cause(folder, files, log=None):
    write_files(folder, files)
    doctor = Doctor(folder)
    report = doctor.explain([("log", [log])]) if log else doctor.check([folder])
    return report.findings[0].causes[0]


def outputs(*values):
    return "".join(f'output "o{number}" {{ value = {value} }}\n' for number, value in enumerate(values))


@pytest.mark.parametrize(
    ("values", "confidence", "safety"),
    [
        (["var.api_prot"], "confirmed", "safe"),
        (["var.api-port", "var.api_port"], "confirmed", "safe"),
        (["var.api_prot", "var.api_port"], "likely", "review"),
        (["var.port_api"], "likely", "review"),
    ],
)
def test_a_near_name_is_certain_only_if_nothing_else_explains_it(tmp_path, values, confidence, safety):
    cause = first_cause(tmp_path, {"main.tf": 'variable "api_port" {}\n' + outputs(*values)})

    assert (cause.id, cause.confidence, cause.fixes[0].safety) == ("misspelt", confidence, safety)
    assert [edit.new_text for edit in cause.fixes[0].edits] == ["api_port"]


def test_a_near_module_without_the_output_gets_no_edit(tmp_path):
    files = {"main.tf": 'module "a-b" { source = "./m" }\n' + outputs("module.a_b.id"), "m/main.tf": outputs("1")}

    cause = first_cause(tmp_path, files)

    assert (cause.id, cause.fixes[0].edits) == ("misspelt", ())


def test_a_logged_cycle_that_the_source_no_longer_has_gets_no_path(tmp_path):
    files = {"main.tf": "locals {\n  a = local.b\n  b = 1\n}\n"}

    cause = first_cause(tmp_path, files, "Error: Cycle: local.a (expand), local.b (expand)\n")

    assert cause.id == "references"
    assert "->" not in cause.explanation


def test_target_is_not_offered_for_an_address_inside_a_module(tmp_path):
    log = (
        'Error: Invalid count argument\n\n  on dns/main.tf line 2, in resource "acme_record" "a":\n'
        '   2:   count = acme_zone.a.id == "" ? 0 : 1\n\nThe "count" value depends on resource attributes\n'
    )

    assert first_cause(tmp_path, {}, log).fixes[1].commands == ("terraform apply -target=ADDRESS",)


@pytest.mark.parametrize("fixture", [each for each in FAULTS if isinstance(each.files, str)], ids=str)
def test_losing_a_line_never_breaks_a_rule_probe_or_edit(tmp_path, fixture):
    lines = fixture.files.splitlines(keepends=True)
    for number in range(len(lines)):
        write_files(tmp_path, {f"{number}/main.tf": "".join(lines[:number] + lines[number + 1 :])})

    report = Doctor(tmp_path).check([tmp_path])

    assert all(finding.location.path.is_file() for finding in report.findings)
