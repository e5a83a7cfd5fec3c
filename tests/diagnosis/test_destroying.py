import pytest

from tests.cli.in_process import invoke
from tests.real.toolbox import write_files

SOURCE = """resource "terraform_data" "b" {
  count = length(terraform_data.a.id)
}
resource "terraform_data" "a" {}
"""
ERROR = """
Error: Invalid count argument

  on main.tf line 2, in resource "terraform_data" "b":
   2:   count = length(terraform_data.a.id)

The "count" value depends on resource attributes that cannot be determined
until apply, so Terraform cannot predict how many instances will be created.
"""


@pytest.mark.parametrize("files", [{}, {"main.tf": SOURCE}])
@pytest.mark.parametrize(("command", "is_advised"), [("apply", True), ("destroy", False), ("apply -destroy", False)])
def test_nobody_who_destroys_is_told_to_create_a_resource_first(tmp_path, monkeypatch, files, command, is_advised):
    write_files(tmp_path, files)
    monkeypatch.chdir(tmp_path)
    output = invoke(["explain", "--all"], f"$ terraform {command}\n{ERROR}").stdout
    assert ("apply -target" in output) == is_advised
