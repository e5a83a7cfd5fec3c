import json

from tests.cli.in_process import invoke


def test_check_reports_independent_syntax_errors_apart(tmp_path):
    (tmp_path / "main.tf").write_text('locals {\n  note = "one\ntwo"\n}\noutput "o"\n{\n  value = 1\n}\n')
    findings = json.loads(invoke(["check", "--format", "json", tmp_path]).stdout)["findings"]
    assert [(each["location"]["line"], each["follows"]) for each in findings] == [(2, None), (5, None)]
