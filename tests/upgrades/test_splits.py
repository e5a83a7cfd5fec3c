"""A setting that becomes a resource of its own, and keeps the real object."""

import pytest

from tests.upgrades.sources import AWS, BUCKET, causes, lock

SNAPSHOTS = """\
resource "aws_redshift_cluster" "c" {
  cluster_identifier  = "c"
  node_type           = "ra3.large"
  encrypted           = true
  publicly_accessible = false
  snapshot_copy { destination_region = "eu-west-2" }
}
"""


@pytest.mark.parametrize("assume", [{}, AWS])
@pytest.mark.parametrize(
    ("source", "written"),
    [
        (BUCKET, 'resource "aws_s3_bucket_acl" "b"'),
        ('resource "aws_s3_bucket_object" "o" {\n  bucket = "b"\n  key = "k"\n}\n', 'resource "aws_s3_object" "o"'),
    ],
)
def test_what_is_deprecated_is_reported_once_and_rewritten(upgrade, source, written, assume):
    files, report = upgrade({"main.tf": source} | lock("5.100.0"), assume)
    assert written in files["main.tf"]
    assert (len(report.fixed), causes(report)) == (1, [])


@pytest.mark.parametrize("spelt", [lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("\n  ", "\n\t")])
def test_a_split_keeps_the_line_ends_and_the_indentation(upgrade, spelt):
    after = """\
resource "aws_s3_bucket" "b" {
  bucket = "b"
}

resource "aws_s3_bucket_acl" "b" {
  bucket = aws_s3_bucket.b.id
  acl    = "private"
}

import {
  to = aws_s3_bucket_acl.b
  id = "b,private"
}
"""
    assert upgrade({"main.tf": spelt(BUCKET)})[0]["main.tf"] == spelt(after)


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'module "m" { source = "./m" }\n', "m/main.tf": BUCKET},
        {"m/main.tf": BUCKET + 'terraform { required_version = "< 1.5" }\nprovider "aws" {}\n'},
    ],
)
def test_a_setting_that_is_only_written_again_does_without_an_import(upgrade, files):
    after = upgrade(files)[0]["m/main.tf"]
    assert ('resource "aws_s3_bucket_acl" "b"' in after, "import" in after) == (True, False)


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'module "m" { source = "./m" }\n', "m/main.tf": SNAPSHOTS},
        {"main.tf": SNAPSHOTS + 'terraform { required_version = "< 1.5" }\n'},
        {"main.tf": BUCKET.replace("}", "  lifecycle { ignore_changes = [acl] }\n}")},
        {"main.tf": BUCKET.replace("}", "  lifecycle { ignore_changes = [grant] }\n}")},
        {"main.tf": BUCKET + 'resource "aws_s3_bucket_acl" "own" { bucket = aws_s3_bucket.b.id }\n'},
        {"main.tf": BUCKET + 'resource "aws_s3_bucket_acl" "own" { bucket = "b" }\n'},
        {"main.tf": BUCKET, "override.tf": 'resource "aws_s3_bucket" "b" { count = 2 }\n'},
        {"main.tf": 'resource "aws_s3_bucket" "b" {\n  count = 2\n  acl = count.index > 0 ? "private" : null\n}\n'},
        {
            "main.tf": 'module "m" { source = "./m" }\n',
            "m/main.tf": 'resource "aws_s3_bucket_object" "o" {\n  bucket = "b"\n  key = "k"\n}\n',
        },
    ],
)
def test_where_the_object_cannot_be_kept_there_is_no_edit(upgrade, files):
    after, report = upgrade(files)
    assert after == files
    assert report.needing_a_person


@pytest.mark.parametrize(
    ("policy", "given", "count"),
    [
        ("var.on ? data.aws_iam_policy_document.p.json : null", "true", "var.on ? 1 : 0"),
        ("var.on ? null : data.aws_iam_policy_document.p.json", "true", "!var.on ? 1 : 0"),
        ("var.on", '"{}"', '(var.on != null ? (var.on != "") : false) ? 1 : 0'),
        ("try(data.aws_iam_policy_document.p.json, null)", "true", None),
        ("var.on", "jsonencode({ Id = aws_sqs_queue.q.arn })", None),
    ],
)
def test_a_new_resource_gets_no_count_that_a_plan_may_not_know(upgrade, policy, given, count):
    queue = 'resource "aws_sqs_queue" "q" {}\n'
    root = f'{queue}module "m" {{\n  source = "./m"\n  on = {given}\n}}\n'
    child = f'{queue}variable "on" {{}}\ndata "aws_iam_policy_document" "p" {{ policy_id = aws_sqs_queue.q.arn }}\n'
    child += f'resource "aws_s3_bucket" "b" {{\n  policy = {policy}\n}}\n'
    after = upgrade({"main.tf": root, "m/main.tf": child})[0]["m/main.tf"]
    assert f"  count = {count}\n" in after if count else after == child


@pytest.mark.parametrize(
    ("body", "written"),
    [
        ("count = var.v != null ? 1 : 0\n  acl = var.v.acl", "count = var.v != null ? (var.v.acl != null ? 1 : 0) : 0"),
        ("count = length(var.v)\n  acl = var.v[0]", "length(var.v) > 0 ? (var.v[0] != null ? length(var.v) : 0) : 0"),
        ("count = 2\n  acl = var.v.acl", "count = var.v.acl != null ? 2 : 0"),
        (
            "for_each = var.v\n  acl = one([for value in var.v : value if value == each.value])",
            "key => outer_value if one([for value in var.v : value if value == outer_value]) != null",
        ),
    ],
)
def test_a_new_resource_asks_for_the_setting_as_the_old_one_did(upgrade, body, written):
    source = f'variable "v" {{}}\nresource "aws_s3_bucket" "b" {{\n  {body}\n}}\n'
    assert written in upgrade({"main.tf": source})[0]["main.tf"]


def test_a_choice_that_switches_a_setting_on_stays_whole(upgrade):
    block = 'logging { enable = var.stage == "live" ? true : false }'
    source = 'variable "stage" {}\n' + SNAPSHOTS.replace('snapshot_copy { destination_region = "eu-west-2" }', block)
    assert 'count = (var.stage == "live" ? true : false) ? 1 : 0' in upgrade({"main.tf": source})[0]["main.tf"]


def test_what_a_new_resource_reads_comes_from_the_same_account(upgrade):
    grant = 'provider = aws.other\n  grant {\n    type = "Group"\n    permissions = ["READ"]\n  }'
    source = 'provider "aws" { alias = "other" }\n' + BUCKET.replace('acl    = "private"', grant)
    after = upgrade({"main.tf": source})[0]["main.tf"]
    assert 'data "aws_canonical_user_id" "b" {\n  provider = aws.other\n}' in after
