"""An edit holds only the tokens that change."""

import random

import pytest

from tfdoctor import edits
from tfdoctor.edits.narrowing import narrowed
from tfdoctor.edits.text import applied, overlap
from tfdoctor.hcl import File
from tfdoctor.model import Edit
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Site, Workspace

SET = '  set {\n    name  = "a"\n    value = "hidden"\n  }\n'


@pytest.mark.parametrize(
    ("body", "edit", "arguments"),
    [
        ('  x = { variables = { A = "hidden" } }\n', "argument-to-block", {"name": "x"}),
        ('  x {\n    a = "hidden"\n  }\n', "block-to-argument", {"name": "x"}),
        (SET * 3, "block-to-argument", {"name": "set", "source": "hashicorp/helm", "key": "helm_release.set"}),
        (
            '  address_prefix = "hidden"\n',
            "replace-item",
            {"name": "address_prefix", "source": "hashicorp/azurerm", "key": "azurerm_subnet.address_prefix"},
        ),
        ('  x = map("a", "hidden")\n', "replace-collection-call", {}),
    ],
)
def test_a_value_that_stays_is_in_no_edit(tmp_path, body, edit, arguments):
    path = tmp_path / "main.tf"
    path.write_text(f'resource "a_b" "c" {{\n{body}}}\n')
    workspace = Workspace(tmp_path)
    file = workspace.file(path)

    planned = edits.plan(edit, Site.at(workspace, file.line_location(2)), arguments, (), Schemas())

    assert planned
    assert not any("hidden" in each.new_text + file.text[slice(*file.span(each.location))] for each in planned)


def test_text_that_is_moved_in_stays_in_one_piece(tmp_path):
    old, moved = 'set { name = "a" }', '{ name = "password", value = "a.b" }'
    file = File(tmp_path / "main.tf", "main.tf", old.encode())

    small = narrowed(file, [Edit(file.location(0, len(old)), f'set = [{{ name = "a" }}, {moved}]')])

    assert [each.new_text for each in small] == ["= [", f", {moved}]"]


def test_narrowing_never_changes_the_result(tmp_path):
    chance = random.Random(1)
    pieces = ["a", "b-c", "é", "😀", " ", "  ", "\r\n", "=", "{", "}", '"']
    for _ in range(500):
        old, new = ("".join(chance.choices(pieces, k=chance.randrange(14))) for _ in range(2))
        file = File(tmp_path / "main.tf", "main.tf", old.encode())

        small = narrowed(file, [Edit(file.location(0, len(old)), new)])

        assert applied(file, small) == new
        assert not overlap(file, small)
