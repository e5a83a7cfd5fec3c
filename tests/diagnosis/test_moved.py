"""The `moved` block for a resource or module that may have been renamed."""

import json

import pytest

from tests.real.toolbox import write_files
from tfdoctor.doctor import Doctor

STATE = json.dumps({"resources": [{"mode": "managed", "type": "terraform_data", "name": "web_node"}]})


def advice(folder, declared, used, extra="", state=None):
    """The `moved` blocks in the advice, and whether an edit adds one."""
    text = "".join(f'resource "terraform_data" "{name}" {{}}\n' for name in declared.split())
    text += "".join(f'output "{name}" {{ value = terraform_data.{name}.id }}\n' for name in used.split())
    write_files(folder, {"main.tf": text + extra} | ({"terraform.tfstate": state} if state else {}))
    fixes = Doctor(folder).check([folder]).findings[0].causes[0].fixes
    return [fix.hcl for fix in fixes if fix.hcl], any("moved" in edit.new_text for fix in fixes for edit in fix.edits)


@pytest.mark.parametrize(
    ("declared", "used", "extra", "state", "to", "added"),
    [
        ("this", "main", "", None, "this", True),
        ("this other", "main", "", None, "NEW_NAME", False),
        ("private", "public", "", None, "NEW_NAME", False),
        ("this", "main spare", "", None, "this", False),
        ("this", "main", 'terraform { required_version = "~> 0.14.0" }\n', None, "this", False),
        ("database", "databse", "", None, "database", False),
        ("web-node", "web_node", "", None, "web-node", False),
        ("web-node", "web_node", "", "{ damaged", "web-node", False),
        ("web-node", "web_node", "", STATE, "web-node", True),
        ("web-node", "web_node", 'terraform {\n  backend "s3" {}\n}\n', None, "web-node", True),
    ],
)
def test_the_advice_writes_out_the_block(tmp_path, declared, used, extra, state, to, added):
    block = f"moved {{\n  from = terraform_data.{used.split()[0]}\n  to   = terraform_data.{to}\n}}"

    assert advice(tmp_path, declared, used, extra, state) == ([block], added)


def test_a_resource_that_was_removed_on_purpose_is_not_moved(tmp_path):
    assert advice(tmp_path, "this", "main", "removed {\n  from = terraform_data.main\n}\n") == ([], False)


def test_a_data_source_has_no_state_to_move(tmp_path):
    text = 'data "acme_image" "this" {}\noutput "o" { value = data.acme_image.main.id }\n'
    write_files(tmp_path, {"main.tf": text})

    (fix,) = Doctor(tmp_path).check([tmp_path]).findings[0].causes[0].fixes

    assert (fix.hcl, [edit.new_text for edit in fix.edits]) == (None, ["this"])
