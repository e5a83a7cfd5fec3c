"""A small Terragrunt repository, and changes that break it. Real Terragrunt judges them in tests/real."""

INCLUDE = 'include "base" {\n  path = find_in_parent_folders("base.hcl")\n}\n'
DEPENDENCY = 'dependency "dns" {\n  config_path = "../dns"\n}\n'
SITE = "live/prod/site/terragrunt.hcl"
DNS = "live/prod/dns/terragrunt.hcl"
BASE = "live/base.hcl"

WORKING = {
    "lib/dns/main.tf": 'output "zone_id" {\n  value = "Z1"\n}\n',
    "lib/site/main.tf": """
variable "zone_id" {}
variable "host_name" {}
variable "retention_days" {
  default = 1
}
variable "keep_backups" {
  default = false
}
output "kept" {
  value = [var.keep_backups, var.retention_days]
}
""",
    BASE: "inputs = {\n  retention_days = 30\n}\n",
    DNS: INCLUDE + 'terraform {\n  source = "../../../lib/dns"\n}\n',
    SITE: INCLUDE
    + 'terraform {\n  source = "../../../lib/site"\n}\n'
    + DEPENDENCY
    + """inputs = {
  zone_id      = dependency.dns.outputs.zone_id
  host_name    = "www"
  keep_backups = true
}
""",
}


def changed(file, old, new, files=WORKING):
    assert old in files[file]
    return files | {file: files[file].replace(old, new)}


def added(file, text, files=WORKING):
    return files | {file: files.get(file, "") + text}


# By name: the files, and the first cause. The edit of each gives WORKING back.
MENDABLE = {
    "label": (changed(SITE, "dependency.dns", "dependency.zone"), "label"),
    "output": (changed(SITE, "outputs.zone_id", "outputs.zoen_id"), "output-misspelt"),
    "path": (changed(SITE, '"../dns"', '"../../dns"'), "no-unit-there"),
    "parent": (changed(SITE, "base.hcl", "bsae.hcl"), "other-name"),
    "required": (changed(SITE, "host_name", "host_nmae"), "misspelt"),
}
ERRORS = MENDABLE | {
    "no-output": (changed(SITE, "outputs.zone_id", "outputs.servers"), "output-undeclared"),
    "ordering": (added(SITE, 'dependencies {\n  paths = ["../mail"]\n}\n'), "no-unit-there"),
    "include": (changed(SITE, 'find_in_parent_folders("base.hcl")', '"../base.hcl"'), "no-file-there"),
    "cycle": (added(DNS, 'dependency "site" {\n  config_path = "../site"\n}\n'), "named"),
}
DROPPED = {
    "slip": changed(SITE, "keep_backups", "keep_bakups"),
    "cut-short": changed(SITE, "keep_backups", "keep_back"),
    "included": changed(BASE, "retention_days", "retension_days"),
}

_READS_SERVERS = ERRORS["no-output"][0]
_MOCK = '"../dns"\n  mock_outputs = { servers = "m" }\n'
_GENERATE = 'generate "a" {\n  path = "a.tf"\n  if_exists = "overwrite"\n  contents = <<EOT\n%s\nEOT\n}\n'
_SERVERS = 'output "servers" { value = "s" }'
ACCEPTED = {
    "working": WORKING,
    "try": changed(SITE, "dependency.dns.outputs.zone_id", 'try(dependency.dns.outputs.servers, "")'),
    "other-branch": changed(SITE, "= dependency.dns.outputs.zone_id", '= true ? "" : dependency.dns.outputs.servers'),
    "skipped-outputs": changed(SITE, '"../dns"', _MOCK + "  skip_outputs = true", _READS_SERVERS),
    "merged-mocks": changed(
        SITE, '"../dns"', _MOCK + '  mock_outputs_merge_strategy_with_state = "shallow"', _READS_SERVERS
    ),
    "generated-output": added(DNS, _GENERATE % _SERVERS, _READS_SERVERS),
    "own-output": added("live/prod/dns/more.tf", _SERVERS, _READS_SERVERS),
    "generated-variable": added(SITE, _GENERATE % 'variable "keep_bakups" {}', DROPPED["slip"]),
    "disabled": added(SITE, 'dependency "mail" {\n  config_path = "../mail"\n  enabled = false\n}\n'),
    "shared-input": added("lib/dns/main.tf", 'variable "retension_days" {}\n', DROPPED["included"]),
    "template": added("live/_shared/mail/terragrunt.hcl", 'terraform {\n  source = "git::x"\n}\n' + DEPENDENCY),
}
