"""References, and items of `ignore_changes`, follow what an upgrade changes."""

from textwrap import dedent

import pytest

from tests.upgrades.sources import causes, lock, requiring

DATABASE = 'resource "aws_db_instance" "db" {\n  count = 1\n  instance_class = "db.t4g.micro"\n}\n'
RELEASE = 'resource "helm_release" "r" {\n  count = 0\n  name  = "r"\n  chart = "c"\n}\n'


@pytest.mark.parametrize(
    "expression",
    [
        "aws_db_instance.db[0].NAME",
        "aws_db_instance.db[*].NAME",
        'element(concat(aws_db_instance.db.*.NAME, [""]), 0)',
        'try(aws_db_instance.db[0].NAME, "")',
        "try(one(aws_db_instance.db).NAME, null)",
        "[for db in aws_db_instance.db : db.NAME]",
        "[for db in local.all : db.NAME]",
        '[for db in local.all : lookup(db, "NAME", null)]',
        '[for db in local.all : db["NAME"]]',
        "[for db in module.m.all : db.NAME]",
        '"%{for db in module.m.all}${db.NAME}%{endfor}"',
    ],
)
@pytest.mark.parametrize(("old", "new"), [("name", "db_name"), ("id", "identifier")])
def test_a_read_follows_however_it_is_reached(upgrade, expression, old, new):
    def source(name):
        own = 'locals { all = aws_db_instance.db }\nmodule "m" { source = "./m" }\n'
        return f'{DATABASE}{own}output "o" {{ value = {expression.replace("NAME", name)} }}\n'

    child = DATABASE + 'output "all" { value = aws_db_instance.db }\n'
    files, report = upgrade({"main.tf": source(old), "m/main.tf": child} | lock("4.67.0"))
    assert files["main.tf"] == source(new)
    assert causes(report) == []


@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ("default = []", "identifier"),
        ("type = list(any)\ndefault = null", "identifier"),
        ("type = list(object({ id = string }))\ndefault = []", "id"),
        ("type = list(object({ id = string, tags = map(any) }))\ndefault = []", "id"),
        ('default = [{ id = "shared" }]', "id"),
    ],
)
def test_a_read_in_a_called_module_follows_if_the_variable_holds_nothing_else(upgrade, declared, name):
    child = f'variable "all" {{\n{declared}\n}}\noutput "o" {{ value = try(var.all[*].NAME, []) }}\n'
    root = DATABASE + 'module "m" {\n  source = "./m"\n  all = aws_db_instance.db\n}\nmodule "n" { source = "./m" }\n'
    files, _ = upgrade({"main.tf": root, "m/main.tf": child.replace("NAME", "id")} | lock("4.67.0"))
    assert files["m/main.tf"] == child.replace("NAME", name)


@pytest.mark.parametrize(
    "expression",
    [
        'try(aws_db_instance.db[0], { id = "none" }).id',
        'lookup({ for key, db in aws_db_instance.db : key => db }, "0", { id = "none" }).id',
        '[for db in aws_db_instance.db : merge(db, { id = "own" }).id]',
        "[for db in aws_db_instance.db : try(db.db_name, db.name)]",
        "[for db in aws_db_instance.db : [for db in [{ id = 1 }] : db.id]]",
    ],
)
def test_a_read_that_may_be_of_something_else_is_left(upgrade, expression):
    source = f'{DATABASE}output "o" {{ value = {expression} }}\n'
    files, report = upgrade({"main.tf": source} | lock("4.67.0"))
    assert (files["main.tf"], causes(report)) == (source, [])


@pytest.mark.parametrize(
    ("start", "name", "left"),
    [
        (lock("4.67.0"), "identifier", []),
        (lock("5.100.0"), "id", []),
        ({"v.tf": requiring("~> 4.0")}, "identifier", []),
        ({"v.tf": requiring(">= 5.0")}, "id", []),
        ({"v.tf": requiring(">= 4.0")}, "id", [("warning", "meaning")]),
        ({"v.tf": 'resource "aws_vpc" "v" { enable_classiclink = false }\n'}, "identifier", []),
    ],
)
def test_a_meaning_changes_only_if_the_upgrade_crosses_it(upgrade, start, name, left):
    source = DATABASE + 'output "o" { value = aws_db_instance.db[*].NAME }\n'
    files, report = upgrade({"main.tf": source.replace("NAME", "id")} | start)
    assert (files["main.tf"], causes(report)) == (source.replace("NAME", name), left)


def test_a_warning_outlasts_the_raised_constraint(upgrade):
    source = 'data "aws_cloudwatch_log_group" "g" { name = "g" }\n'
    source += 'output "o" { value = data.aws_cloudwatch_log_group.g.arn }\n'
    files, report = upgrade({"main.tf": source, "v.tf": requiring("~> 3.0")})
    assert (files["main.tf"], causes(report)) == (source, [("warning", "meaning")])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("helm_release.r[0].metadata[0].revision", "helm_release.r[0].metadata.revision"),
        ("helm_release.r.*.metadata.0.name", "helm_release.r.*.metadata.name"),
        ("try(helm_release.r[0].metadata[0], null)", "try(helm_release.r[0].metadata, null)"),
        ("[for r in helm_release.r : r.metadata[0].name]", "[for r in helm_release.r : r.metadata.name]"),
        ("helm_release.r.*.metadata[0]", "helm_release.r.*.metadata[0]"),
    ],
)
def test_the_index_goes_where_a_block_became_an_object(upgrade, before, after):
    source = RELEASE + 'output "o" { value = X }\n'
    files, _ = upgrade({"main.tf": source.replace("X", before)}, {"helm": "3.1.2"})
    assert files["main.tf"] == source.replace("X", after)


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("aws_instance", "[ami, cpu_core_count]", "[ami, cpu_options[0].core_count]"),
        ("aws_vpc", "[enable_classiclink, tags]", "[tags]"),
        ("aws_vpc", "[tags, enable_classiclink]", "[tags]"),
        ("aws_eip", "[vpc]", "[domain]"),
        ("aws_autoscaling_group", "[tags]", "[tag]"),
        (
            "aws_msk_cluster",
            "[broker_node_group_info[0].ebs_volume_size]",
            "[broker_node_group_info[0].storage_info[0].ebs_storage_info[0].volume_size]",
        ),
    ],
)
def test_ignore_changes_follows(upgrade, kind, before, after):
    source = f'resource "{kind}" "a" {{\n  lifecycle {{\n    ignore_changes = X\n  }}\n}}\n'
    assert upgrade({"main.tf": source.replace("X", before)})[0]["main.tf"] == source.replace("X", after)


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("cosmosdb_sql_container", "R[0].partition_key_path", "one(R[0].partition_key_paths)"),
        ("subnet", "R[0].address_prefix", "R[0].address_prefixes[0]"),
        ("subnet", "R[*].address_prefix", "R[*].address_prefixes[0]"),
    ],
)
def test_a_read_of_a_value_that_became_a_list_takes_its_element(upgrade, kind, before, after):
    def output(text):
        return f'output "o" {{ value = {text.replace("R", f"azurerm_{kind}.a")} }}\n'

    files = {"main.tf": f'resource "azurerm_{kind}" "a" {{ count = 1 }}\n', "outputs.tf": output(before)}
    assert upgrade(files, {"azurerm": "4.74.0"})[0]["outputs.tf"] == output(after)


def test_a_read_of_a_retired_list_is_empty(upgrade):
    source = DATABASE + 'output "o" { value = aws_db_instance.db[0].security_group_names }\n'
    assert upgrade({"main.tf": source})[0]["main.tf"] == DATABASE + 'output "o" { value = toset([]) }\n'


def test_ignore_changes_follows_a_setting_that_is_only_deprecated(upgrade):
    source = dedent("""\
        resource "azurerm_monitor_diagnostic_setting" "a" {
          metric {
            category = "Requests"
          }
          metric {
            category = "Capacity"
          }
          lifecycle {
            ignore_changes = [name, metric]
          }
        }
        """)

    files, _ = upgrade({"main.tf": source}, {"azurerm": "4.74.0"})

    assert files["main.tf"] == source.replace("metric", "enabled_metric")


def test_an_argument_that_wants_the_new_meaning_keeps_its_read(upgrade):
    source = dedent("""\
        resource "azuread_service_principal" "ci" {
          client_id = "00000000-0000-0000-0000-000000000001"
        }
        resource "azuread_service_principal_password" "ci" {
          service_principal_id = azuread_service_principal.ci.id
        }
        output "principal" { value = azuread_service_principal.ci.id }
        """)

    files, report = upgrade({"main.tf": source} | lock("2.53.1", "azuread"), {"azuread": "3.8.0"})

    assert files["main.tf"] == source.replace("ci.id }", "ci.object_id }")
    assert report.findings == ()


@pytest.mark.parametrize("read", ["module.m.metadata", "local.metadata", "element(helm_release.r[*].metadata, 0)"])
def test_the_index_goes_where_the_block_was_passed_on(upgrade, read):
    root = (
        RELEASE.replace("0", "1") + 'module "m" { source = "./m" }\nlocals { metadata = helm_release.r[0].metadata }\n'
    )
    child = RELEASE + 'output "metadata" { value = helm_release.r[0].metadata }\n'
    source = f'{root}output "o" {{ value = {read}INDEX.name }}\n'
    files, _ = upgrade({"main.tf": source.replace("INDEX", "[0]"), "m/main.tf": child}, {"helm": "3.1.2"})
    assert files == {"main.tf": source.replace("INDEX", ""), "m/main.tf": child}


@pytest.mark.parametrize(
    ("setting", "read"),
    [
        ("cpu_core_count = 2", "aws_instance.i.cpu_options[0].core_count"),
        ("cpu_core_count = var.n", "try(aws_instance.i.cpu_options[0].core_count, null)"),
    ],
)
def test_a_read_does_not_index_a_block_that_may_be_missing(upgrade, setting, read):
    source = f'variable "n" {{}}\nresource "aws_instance" "i" {{\n  {setting}\n}}\n'
    files, _ = upgrade({"main.tf": source + 'output "o" { value = aws_instance.i.cpu_core_count }\n'})
    assert files["main.tf"].endswith(f'output "o" {{ value = {read} }}\n')


def test_a_read_follows_a_setting_out_of_its_block(upgrade):
    source = (
        'resource "aws_elasticache_replication_group" "r" {\n  replication_group_id = "r"\n  description = "r"\n}\n'
    )
    source += 'output "o" { value = aws_elasticache_replication_group.r.BLOCKnum_node_groups }\n'
    assert upgrade({"main.tf": source.replace("BLOCK", "cluster_mode[0].")})[0]["main.tf"] == source.replace(
        "BLOCK", ""
    )


def test_a_local_named_ignore_changes_is_an_ordinary_read(upgrade):
    source = 'resource "aws_eip" "a" {}\nlocals { ignore_changes = aws_eip.a.READ }\n'
    files, _ = upgrade({"main.tf": source.replace("READ", "vpc")})
    assert files["main.tf"] == source.replace("READ", 'domain == "vpc"')


def test_a_type_stays_if_its_new_reading_does_not_fit_a_splat(upgrade):
    source = 'data "aws_subnet_ids" "s" {\n  count = 1\n  vpc_id = "v"\n}\n'
    source += 'output "o" { value = data.aws_subnet_ids.s[*].ids }\n'
    assert upgrade({"main.tf": source})[0]["main.tf"] == source
