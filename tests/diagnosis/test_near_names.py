"""Every place that suggests a near name mends a slip, and leaves alone what could be another real name."""

import pytest

from tests.real.toolbox import write_files
from tfdoctor.doctor import Doctor

NOT_SET = """Error: No value for required variable

  on main.tf line 1:
   1: variable "MEANT" {}

The root module input variable "MEANT" is not set, and has no default value.
"""
HINTED = """Error: Unsupported argument

  on main.tf line 2, in resource "acme_firewall" "a":
   2:   WRITTEN = 1

An argument named "WRITTEN" is not expected here. Did you mean "MEANT"?
"""
CALL = 'module "m" {\n  source = "./m"\n  %s\n}\n'
PLACES = {
    "variable": {"main.tf": 'variable "MEANT" {}\noutput "o" { value = var.WRITTEN }\n'},
    "local": {"main.tf": 'locals { MEANT = 1 }\noutput "o" { value = local.WRITTEN }\n'},
    "resource": {"main.tf": 'resource "terraform_data" "MEANT" {}\noutput "o" { value = terraform_data.WRITTEN }\n'},
    "module": {"main.tf": 'module "MEANT" { source = "./m" }\noutput "o" { value = module.WRITTEN }\n', "m/a.tf": ""},
    "input": {"main.tf": CALL % "WRITTEN = 1", "m/a.tf": 'variable "MEANT" { default = 1 }\n'},
    "output": {
        "main.tf": CALL % "" + 'output "o" { value = module.m.WRITTEN }\n',
        "m/a.tf": 'output "MEANT" { value = 1 }\n',
    },
    "attribute": {"main.tf": 'locals { a = { MEANT = 1 } }\noutput "o" { value = local.a.WRITTEN }\n'},
    "tfvars": {"main.tf": 'variable "MEANT" { default = 1 }\n', "terraform.tfvars": "WRITTEN = 2\n"},
    "unit": {"main.tf": 'variable "MEANT" {}\n', "terragrunt.hcl": "inputs = {\n  WRITTEN = 1\n}\n", "log": NOT_SET},
    "hint": {"main.tf": 'resource "acme_firewall" "a" {\n  WRITTEN = 1\n}\n', "log": HINTED},
}


def causes(folder, files):
    write_files(folder, files)
    doctor = Doctor(folder)
    report = doctor.explain([("log", [files["log"]])]) if "log" in files else doctor.check([folder])
    return report.findings[0].causes


def named(place, written, meant):
    return {name: text.replace("WRITTEN", written).replace("MEANT", meant) for name, text in PLACES[place].items()}


@pytest.mark.parametrize("place", PLACES)
def test_a_slip_is_mended(tmp_path, place):
    cause = causes(tmp_path, named(place, "enviroment", "environment"))[0]

    assert cause.id == "misspelt"
    assert [edit.new_text for edit in cause.fixes[0].edits] == ["environment"]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("written", "meant"),
    [("egress_cidr", "ingress_cidr"), ("unencrypted", "encrypted"), ("subnet_b", "subnet_a"), ("ecs_role", "eks_role")],
)
def test_another_real_name_gets_no_edit(tmp_path, place, written, meant):
    found = causes(tmp_path, named(place, written, meant))

    assert found
    assert "misspelt" not in [cause.id for cause in found]
    assert not any(fix.edits for cause in found for fix in cause.fixes)


@pytest.mark.parametrize("place", sorted(set(PLACES) - {"hint", "resource", "module"}))
def test_the_plural_of_a_values_name_gets_no_edit(tmp_path, place):
    found = causes(tmp_path, named(place, "subnet_ids", "subnet_id"))

    assert not any(fix.edits for cause in found for fix in cause.fixes)


def misplaced(folder, resource_type, body):
    """The first cause of each rejected argument in a resource of google 7.33.0."""
    (folder / "main.tf").write_text(f'resource "{resource_type}" "orders" {{\n{body}\n}}\n')
    (folder / ".tfdoctor.yaml").write_text("assume: {google: 7.33.0}\n")
    return [
        each.causes[0] for each in Doctor(folder).check([folder]).findings if each.summary == "Unsupported argument"
    ]


@pytest.mark.parametrize(
    ("body", "own_name"),
    [
        ("  deletion_protection_enabled = true\n  settings {\n  }", "deletion_protection"),
        ("  settings {\n    deletion_protection = false\n  }", "deletion_protection_enabled"),
    ],
)
def test_a_name_is_not_moved_out_of_a_block_that_has_a_near_one(tmp_path, body, own_name):
    (cause,) = misplaced(tmp_path, "google_sql_database_instance", body)
    assert (cause.id, cause.confidence) == ("wrong-level", "likely")
    assert any(f"`{own_name}`" in sentence for sentence in cause.evidence)
    assert f"if you meant `{own_name}`" in cause.fixes[1].description
    assert not any(fix.edits for fix in cause.fixes)


@pytest.mark.parametrize(
    ("resource_type", "body"),
    [
        ("google_container_node_pool", "  max_node_count = 3\n  autoscaling {\n  }"),
        (
            "google_sql_database_instance",
            "  deletion_protection = true\n  deletion_protection_enabled = true\n  settings {\n  }",
        ),
    ],
)
def test_a_name_is_moved_if_the_near_one_means_something_else_or_is_set(tmp_path, resource_type, body):
    (cause,) = misplaced(tmp_path, resource_type, body)
    assert (cause.id, cause.confidence) == ("wrong-level", "confirmed")
    assert cause.fixes[0].edits
