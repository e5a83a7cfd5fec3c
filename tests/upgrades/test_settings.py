"""Settings that an upgrade moves, flattens or writes out as their old default."""

from textwrap import dedent

import pytest

from tests.upgrades.sources import causes, lock

ACCOUNT = """\
resource "azurerm_storage_account" "a" {
  name                             = "assets"
  resource_group_name              = "a"
  location                         = "westeurope"
  account_tier                     = "Standard"
  account_replication_type         = "LRS"
  cross_tenant_replication_enabled = false
}
"""


def test_plain_check_offers_the_rewrites_of_what_is_rejected(upgrade):
    head = 'resource "aws_instance" "i" {\n  ami = "ami-1"\n  instance_type = "c5.large"\n'
    source = head + '  cpu_core_count = 2\n}\noutput "o" { value = aws_instance.i.cpu_core_count }\n'
    files, report = upgrade({"main.tf": source} | lock("6.46.0"), assume={})
    assert files["main.tf"] == head + (
        '  cpu_options {\n    core_count = 2\n  }\n}\noutput "o" { value = aws_instance.i.cpu_options[0].core_count }\n'
    )
    assert causes(report) == []


@pytest.mark.parametrize("body", ["{}", '{ cluster_identifier = "c" }'])
def test_two_defaults_do_not_share_a_line(upgrade, body):
    files, _ = upgrade({"main.tf": f'resource "aws_redshift_cluster" "c" {body}\n'})

    assert {"encrypted = false", "publicly_accessible = true", "}"} <= {
        " ".join(line.split()) for line in files["main.tf"].splitlines()
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "cpu_core_count = var.n",
            """\
            dynamic "cpu_options" {
              for_each = var.n != null ? [1] : []
              content {
                core_count = var.n
              }
            }""",
        ),
        ("cpu_core_count = 2\nami = 1", "cpu_options {\n  core_count = 2\n}\nami = 1"),
        ("cpu_core_count = null\nami = 1", "ami = 1"),
        (
            "# two\ncpu_core_count = 2\n\ncpu_options {\n  amd_sev_snp = 1\n}",
            "cpu_options {\n  amd_sev_snp = 1\n  # two\n  core_count = 2\n}",
        ),
        ("cpu_core_count = 2\ncpu_options {\n  core_count = 4\n}", None),
        ('cpu_core_count = 2\ndynamic "cpu_options" {\n  for_each = [1]\n  content {}\n}', None),
    ],
)
def test_a_setting_moves_into_a_block(upgrade, before, after):
    def source(body):
        inside = "".join(f"  {line}\n" if line else "\n" for line in dedent(body).split("\n"))
        return f'variable "n" {{}}\nresource "aws_instance" "i" {{\n{inside}}}\n'

    assert upgrade({"main.tf": source(before)})[0]["main.tf"] == source(after or before)


def test_a_dynamic_block_is_flattened_under_its_condition(upgrade):
    head = 'variable "n" {}\nresource "aws_elasticache_replication_group" "r" {\n'
    head += '  replication_group_id = "r"\n  description = "r"\n'
    block = """\
  dynamic "cluster_mode" {
    for_each = var.n > 0 ? [var.n] : [] # sharded
    content {
      num_node_groups = cluster_mode.value
    }
  }
}
"""
    flat = "  # sharded\n  num_node_groups = var.n > 0 ? var.n : null\n}\n"
    assert upgrade({"main.tf": head + block})[0]["main.tf"] == head + flat


@pytest.mark.parametrize(
    ("start", "target", "is_set", "warnings"),
    [
        ("2.99.0", "4.74.0", True, 0),
        ("2.99.0", "5.2.0", True, 0),
        ("3.0.1", "4.74.0", False, 0),
        ("4.74.0", "5.2.0", False, 1),
    ],
)
def test_a_default_that_changed_twice_follows_the_release_that_is_crossed(upgrade, start, target, is_set, warnings):
    files, report = upgrade({"main.tf": ACCOUNT} | lock(start, "azurerm"), {"azurerm": target})

    assert ("allow_nested_items_to_be_public  = false" in files["main.tf"]) == is_set
    assert (files["main.tf"] != ACCOUNT, len(report.findings)) == (is_set, warnings)


REGISTRY = """\
variable "a" { default = null }
variable "b" {}
resource "azurerm_container_registry" "r" {
  name                = "registry1"
  resource_group_name = "r"
  location            = "westeurope"
  sku                 = "Premium"
  SETTING
}
"""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "retention_policy {\n days = 3\n enabled = var.a\n}",
            "retention_policy_in_days = coalesce(var.a, false) ? 3 : null",
        ),
        (
            'dynamic "trust_policy" {\n for_each = (\n(var.b) &&\n(var.b) ? [1] : [])\n content { enabled = true }\n}',
            "trust_policy_enabled = ((var.b) && (var.b)) ? true : null",
        ),
        (
            'dynamic "trust_policy" {\n for_each = !(var.b ? true : false) ? [] : [1]\n content { enabled = true }\n}',
            "trust_policy_enabled = (var.b ? true : false) ? true : null",
        ),
    ],
    ids=["null", "on two lines", "a choice"],
)
def test_a_condition_means_the_same_in_its_new_place(upgrade, before, after):
    files, _ = upgrade({"main.tf": REGISTRY.replace("SETTING", before)}, {"azurerm": "4.74.0"})
    assert files["main.tf"].split() == REGISTRY.replace("SETTING", after).split()


def test_a_new_loop_takes_no_name_that_its_condition_uses(upgrade):
    source = dedent("""\
        variable "m" {}
        resource "azurerm_monitor_diagnostic_setting" "d" {
          dynamic "log" {
            for_each = var.m.all
            content {
              category = log.value
              enabled  = anytrue([for item in var.m.on : item == log.value])
            }
          }
        }
        """)
    after = upgrade({"main.tf": source}, {"azurerm": "4.74.0"})[0]["main.tf"]
    assert "[for outer_item in var.m.all : outer_item if" in after and "item == outer_item" in after


@pytest.mark.parametrize(
    ("source", "assume"),
    [
        ('resource "aws_budgets_budget" "b" {\n  cost_filters {\n    Service = "s"\n  }\n}\n', {"aws": "6.46.0"}),
        (
            'resource "google_secret_manager_secret" "s" {\n  replication {\n    automatic {}\n  }\n}\n',
            {"google": "7.33.0"},
        ),
    ],
)
def test_an_argument_that_is_written_as_a_block_has_no_value_to_rewrite(upgrade, source, assume):
    assert upgrade({"main.tf": source}, assume)[0]["main.tf"] == source


def test_no_block_is_made_that_an_override_would_replace(upgrade):
    files = {
        "main.tf": 'resource "aws_instance" "i" {\n  cpu_core_count = 2\n}\n',
        "override.tf": 'resource "aws_instance" "i" {\n  cpu_threads_per_core = 1\n}\n',
    }
    assert upgrade(files)[0] == files


def test_blocks_become_a_loop_whose_variable_hides_no_other(upgrade):
    source = dedent("""\
        variable "v" {}
        resource "helm_release" "r" {
          name  = "r"
          chart = "c"
          dynamic "set" {
            for_each = var.v
            content {
              name  = set.key
              value = one([for set_value in var.v : set_value if set_value == set.value])
            }
          }
        }
        """)
    after = upgrade({"main.tf": source}, {"helm": "3.1.2"})[0]["main.tf"]
    assert "for set_key, outer_set_value in var.v" in after and "set_value == outer_set_value" in after
