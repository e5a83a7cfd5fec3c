"""A module that was cleared of cycles is judged again after each change that could make one."""

import pytest

from tfdoctor.doctor import Doctor

PROVIDER = 'provider "random" {\n  alias = "east"\n  seed = random_id.a.hex\n}\nresource "random_id" "a" {\n  %s\n}\n'
IGNORING = (
    'resource "a_b" "c" {\n  x = a_b.d.id\n}\nresource "a_b" "d" {\n  %s {\n    ignore_changes = [a_b.c]\n  }\n}\n'
)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("locals {\n  a = local.b\n  b = 1\n}\n", "locals {\n  a = local.b\n  b = local.a\n}\n"),
        ("locals {\n  a = local.b\n  c = local.a\n}\n", "locals {\n  a = local.b\n  b = local.a\n}\n"),
        (PROVIDER % "", PROVIDER % "provider = random.east"),
        (IGNORING % "lifecycle", IGNORING % "rule"),
    ],
)
def test_a_change_that_closes_a_cycle_is_seen(tmp_path, before, after):
    def has_cycle(text):
        (tmp_path / "main.tf").write_text(text)
        findings = Doctor(tmp_path).check_module(tmp_path, thorough=False).findings
        return any(each.summary.startswith("Cycle") for each in findings)

    assert [has_cycle(before), has_cycle(after), has_cycle(before)] == [False, True, False]
