"""After the suggested `moved` blocks the real engine plans no change, and a deliberate change gets no warning."""

import pytest

import tfdoctor
from tests.real.toolbox import ENGINES, write_files
from tfdoctor import fixing
from tfdoctor.doctor import Doctor


def data(name, body):
    return f'resource "terraform_data" "{name}" {{\n{body}\n}}\n'


def call(name, folder, body=""):
    return f'module "{name}" {{\n  source = "./{folder}"\n{body}\n}}\n'


PAIR = data("left", 'input = "pair"') + data("right", 'input = "pair"')
POLICY = 'input = { text = "one\\ntwo\\nError: three\\n", rules = jsonencode({ allow = ["a", "b"] }), none = [] }'

# Each is the files before and after. They share one state, so that one plan has to keep them all apart.
RENAMES = [
    ({"name.tf": data("old_name", POLICY)}, {"name.tf": data("new_name", POLICY)}),
    (
        {"each.tf": data("zone", 'count = 2\ninput = ["north", "south"][count.index]')},
        {"each.tf": data("zone", 'for_each = toset(["south", "north"])\ninput = each.key')},
    ),
    (
        {"key.tf": data("site", 'for_each = { www = "site", api = "calls" }\ninput = each.value')},
        {"key.tf": data("site", 'for_each = { "web.1" = "site", api = "calls" }\ninput = each.value')},
    ),
    (
        {"twins.tf": data("spare", 'count = 3\ninput = "spare"')},
        {"twins.tf": data("standby", 'count = 3\ninput = "spare"')},
    ),
    (
        {"in.tf": data("queue", 'input = "jobs"')},
        {"in.tf": call("work", "work"), "work/main.tf": data("this", 'input = "jobs"')},
    ),
    (
        {"out.tf": call("rest", "rest"), "rest/main.tf": data("a", 'input = "stays"') + data("b", 'input = "leaves"')},
        {"out.tf": call("rest", "rest") + data("b", 'input = "leaves"'), "rest/main.tf": data("a", 'input = "stays"')},
    ),
    ({"call.tf": call("first", "pair"), "pair/main.tf": PAIR}, {"call.tf": call("second", "pair", "count = 1")}),
    (
        {"shared.tf": call("shared", "shared", "count = 2"), "shared/main.tf": data("inner", 'input = "inner"')},
        {"shared/main.tf": data("main", 'input = "inner"')},
    ),
    (
        {"owner.tf": data("owner", 'input = "owner"') + data("part", "input = terraform_data.owner.id")},
        {"owner.tf": data("keeper", 'input = "owner"') + data("part", "input = terraform_data.keeper.id")},
    ),
    tuple(
        {
            "switch.tf": data("blue", f'count = {on}\ninput = "colour"')
            + data("green", f'count = {1 - on}\ninput = "colour"')
            + call("near", "place", f"count = {on}")
            + call("far", "place", f"count = {1 - on}"),
            "place/main.tf": data("spot", 'input = "spot"'),
        }
        for on in (1, 0)
    ),
]

ON_PURPOSE = [
    ({"a.tf": data("small", 'input = "small"')}, {"a.tf": data("large", 'input = "large"')}),
    ({"b.tf": data("forced", "triggers_replace = 1")}, {"b.tf": data("forced", "triggers_replace = 2")}),
    (
        {"z.tf": data("armed", 'input = "switch"\ntriggers_replace = true')},
        {"z.tf": data("safe", 'input = "switch"\ntriggers_replace = false')},
    ),
    ({"c.tf": data("note", 'input = "a\\nb\\n"')}, {"c.tf": data("memo", 'input = "a\\nc\\n"')}),
    tuple(
        {
            "d.tf": data("user", f'for_each = toset(["{name}"])\ninput = each.key')
            + data("badge", "for_each = terraform_data.user\ninput = each.value.id")
        }
        for name in ("ada", "bo")
    ),
]


def changed(engine, directory, cases):
    """The plan after the change, as text and as JSON."""
    for files in ({name: text for case in cases for name, text in case[side].items()} for side in (0, 1)):
        if (directory / ".terraform").exists() or any(directory.glob("*.tf")):
            assert engine.run(directory, "apply", "-auto-approve").returncode == 0
        write_files(directory, files)
        assert engine.run(directory, "init").returncode == 0
    printed = engine.run(directory, "plan", "-out=saved").stdout
    return printed, engine.run(directory, "show", "-json", "saved").stdout


@pytest.mark.parametrize("package", ENGINES)
def test_the_moved_blocks_leave_nothing_to_change(tool, tmp_path, package):
    engine = tool(package)
    printed, document = changed(engine, tmp_path, RENAMES)
    doctor = Doctor(tmp_path)
    from_text, from_json = (
        fixing.plan(doctor.explain([("plan", [text])]), doctor.workspace, unsafe=True) for text in (printed, document)
    )
    assert from_text.changes.diff() == from_json.changes.diff()
    from_text.changes.write()
    assert "Plan: 0 to add, 0 to change, 0 to destroy." in engine.run(tmp_path, "plan", "-no-color").stdout
    assert "from = terraform_data.inner" in (tmp_path / "shared" / "main.tf").read_text()


def test_a_deliberate_change_gets_no_warning(engine, tmp_path):
    for text in changed(engine, tmp_path, ON_PURPOSE):
        assert tfdoctor.explain_text(text, directory=tmp_path).findings == ()


def test_an_object_that_the_move_does_not_keep_is_named(engine, tmp_path):
    case = ({"a.tf": data("old", 'input = "a"\ntriggers_replace = 1')}, {"a.tf": data("new", 'input = "a"')})
    for text in changed(engine, tmp_path, [case]):
        (finding,) = tfdoctor.explain_text(text, directory=tmp_path).findings
        assert any("will not keep it" in each.description for each in finding.fixes)
    write_files(tmp_path, {"moved.tf": finding.fixes[0].edits[0].new_text + "\n"})
    assert "must be replaced" in engine.run(tmp_path, "plan", "-no-color").stdout
