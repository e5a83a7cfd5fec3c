import pytest

from tests.workspace.repository import workspace_of
from tfdoctor import edits
from tfdoctor.edits.regions import regions
from tfdoctor.model import Edit

BLOCK = 'resource "a_b" "c" {\n  a = 1 # why\n  b = {\n    c = 2,\n    d = 3, e = 4\n  }\n  f { g = 5 }\n}\n'
TEXT = f'variable "é" {{}}\n{BLOCK}locals {{\n  h = [\n  i = 6\n}}\n'


def replacing(workspace, old, new):
    file = workspace.root.files[0]
    return Edit(file.location(file.text.index(old), file.text.index(old) + len(old)), new)


@pytest.mark.parametrize(
    ("old", "new", "region"),
    [
        ("1", "x", "  a = 1 # why\n"),
        ("  a = 1 # why\n", "", "  a = 1 # why\n"),
        ("why\n", "why", BLOCK),
        ("2", "x", "    c = 2,\n"),
        ("4", "x", "  b = {\n    c = 2,\n    d = 3, e = 4\n  }\n"),
        ("5", "x", "  f { g = 5 }\n"),
        ("6", "x", "locals {\n  h = [\n  i = 6\n}\n"),
        ("{}\nresource", "x", f'variable "é" {{}}\n{BLOCK}'),
    ],
)
def test_the_region_of_an_edit(tmp_path, old, new, region):
    workspace = workspace_of(tmp_path, {"main.tf": TEXT})
    (found,) = regions(workspace.root.files[0], [replacing(workspace, old, new)])
    assert TEXT[found.start : found.end] == region


@pytest.mark.parametrize(("old", "new"), [("2", "(2"), ("c = 2", "c {}"), ("g = 5", "g = 5\nh = 6 7"), ("1", "<<E")])
def test_an_edit_that_breaks_its_region_is_refused(tmp_path, old, new):
    workspace = workspace_of(tmp_path, {"main.tf": TEXT})
    assert not edits.Changes(workspace).add([replacing(workspace, old, new)])


@pytest.mark.parametrize("step", [1, -1])
def test_fixes_that_are_sound_apart_are_judged_together_when_one_holds_the_other(tmp_path, step):
    workspace = workspace_of(tmp_path, {"main.tf": 'resource "a_b" "c" {\n  outer {\n    inner = {}\n  }\n}\n'})
    fixes = [[replacing(workspace, "outer", "outer =")], [replacing(workspace, "inner =", "inner")]]
    assert list(map(edits.Changes(workspace).add, fixes[::step])) == [True, False]
