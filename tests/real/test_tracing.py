"""Real failures, traced: the line marked `# origin` must lead the related places, and the advice must name the mistake."""

import pytest

import tfdoctor
from tests.real.toolbox import write_files
from tfdoctor.authoring.examples import advice_text

DATA = 'resource "terraform_data" "a" {{\n{}\n}}\n'
CALL = 'module "app" {{\n  source = "./app"\n{}\n}}\n'

CASES = {
    "null in a loop over a map of objects": (
        "`sites.blog` in terraform.tfvars leaves out `hosts`",
        {
            "terraform.tfvars": 'sites = {\n  shop = { hosts = ["a"] }\n  blog = {} # origin\n}\n',
            "main.tf": 'variable "sites" { type = map(object({ hosts = optional(list(string)) })) }\n'
            "locals {\n  all = flatten([\n    for name, site in var.sites : [\n      for host in site.hosts : host\n    ]\n  ])\n}\n",
        },
    ),
    "a key that try hides": (
        "`retension` in `logs` in apps.yaml should be `retention`",
        {
            "apps.yaml": "logs:\n  retension: 7 # origin\n",
            "main.tf": 'locals {\n  apps = { for name, app in yamldecode(file("apps.yaml")) : name => try(app.retention, null) }\n}\n'
            + DATA.format('  for_each = local.apps\n  input = "${each.value}d"'),
        },
    ),
    "one element fails a validation": (
        "`rules[1].port` in terraform.tfvars is 70000",
        {
            "terraform.tfvars": "rules = [\n  { port = 80 },\n  { port = 70000 }, # origin\n]\n",
            "main.tf": 'variable "rules" {}\n' + CALL.format("  rules = var.rules"),
            "app/main.tf": 'variable "rules" {\n  type = list(object({ port = number }))\n  validation {\n'
            '    condition = alltrue([for rule in var.rules : rule.port > 0 && rule.port < 65536])\n    error_message = "Bad port."\n  }\n}\n',
        },
    ),
    "a validation by counting offenders": (
        '"Big"',
        {
            "terraform.tfvars": 'names = [\n  "a",\n  "Big", # origin\n]\n',
            "main.tf": 'variable "names" {\n  validation {\n    condition = length([for name in var.names : name if lower(name) != name]) == 0\n'
            '    error_message = "Lower case."\n  }\n}\n',
        },
    ),
    "a validation of uniqueness": (
        "give the same",
        {
            "terraform.tfvars": "rules = [\n  { at = 1 },\n  { at = 2 },\n  { at = 1 }, # origin\n]\n",
            "main.tf": 'variable "rules" {\n  validation {\n    condition = length(distinct(var.rules[*].at)) == length(var.rules)\n'
            '    error_message = "Unique."\n  }\n}\n',
        },
    ),
    "a name that another map lacks": (
        "`apps.shop.net` in terraform.tfvars gives the key `privat`",
        {
            "terraform.tfvars": 'apps = {\n  blog = { net = "public" }\n  shop = { net = "privat" } # origin\n}\n',
            "main.tf": 'variable "apps" {}\nresource "terraform_data" "net" {\n  for_each = toset(["public", "private"])\n}\n'
            + DATA.format("  for_each = var.apps\n  input = terraform_data.net[each.value.net].id"),
        },
    ),
    "a composed key": (
        "`local.tier`",
        {
            "locals.tf": 'locals {\n  region = "eu"\n  tier = "lrage" # origin\n}\n',
            "main.tf": 'locals {\n  sizes = { eu-small = 1, eu-large = 2 }\n  size = local.sizes["${local.region}-${local.tier}"]\n}\n',
        },
    ),
    "a string that splits into too few parts": (
        '"shop"',
        {
            "terraform.tfvars": 'images = [\n  "blog:1",\n  "shop", # origin\n]\n',
            "main.tf": 'variable "images" {}\nlocals {\n  tags = [for image in var.images : split(":", image)[1]]\n}\n',
        },
    ),
    "a pattern that does not match": (
        "`regex()` refuses",
        {
            "teams.json": '{\n  "web": "team-web",\n  "data": "Data", "//": "# origin"\n}\n',
            "main.tf": 'locals {\n  teams = jsondecode(file("teams.json"))\n  name = regex("^team-(.*)$", local.teams.data)\n}\n',
        },
    ),
    "too few bits for a subnet": (
        "`local.bits`",
        {
            "locals.tf": "locals {\n  bits = 1 # origin\n}\n",
            "main.tf": DATA.format('  count = 3\n  input = cidrsubnet("10.0.0.0/16", local.bits, count.index)'),
        },
    ),
    "a null in a template file": (
        "`local.settings.port` is null",
        {
            "locals.tf": 'locals {\n  settings = {\n    host = "a"\n    port = null # origin\n  }\n}\n',
            "app.tftpl": "host ${host}\nport ${port}\n",
            "main.tf": DATA.format('  input = templatefile("app.tftpl", local.settings)'),
        },
    ),
    "a list where a map was meant": (
        "`local.tags` is a list",
        {
            "locals.tf": 'locals {\n  tags = ["a"] # origin\n}\n',
            "main.tf": DATA.format("  input = merge({ b = 1 }, local.tags)"),
        },
    ),
    "YAML that reads no as a bool": (
        "in quotes",
        {
            "shops.yaml": "oslo:\n  country: no # origin\n",
            "main.tf": 'locals {\n  shops = yamldecode(file("shops.yaml"))\n  vat = { no = 25, se = 25 }[local.shops.oslo.country]\n}\n',
        },
    ),
    "a secret in the keys": (
        "var.token",
        {
            "locals.tf": 'variable "token" {\n  default = "a"\n  sensitive = true\n}\nlocals {\n  names = toset(["a-${var.token}"]) # origin\n}\n',
            "main.tf": DATA.format("  for_each = local.names"),
        },
    ),
    "a count on an id": (
        "`terraform_data.net.id`",
        {
            "main.tf": 'resource "terraform_data" "net" {}\n' + CALL.format("  net = terraform_data.net.id # origin"),
            "app/main.tf": 'variable "net" {}\n' + DATA.format('  count = var.net != "" ? 1 : 0'),
        },
    ),
    "one of several": (
        "`one()`",
        {
            "terraform.tfvars": "dbs = {\n  a = { main = true } # origin\n  b = { main = true }\n}\n",
            "main.tf": 'variable "dbs" {}\nlocals {\n  main = one([for name, db in var.dbs : name if db.main])\n}\n',
        },
    ),
    "lists of two lengths": (
        "`zipmap()`",
        {
            "terraform.tfvars": "sizes = [1] # origin\n",
            "main.tf": 'variable "sizes" {}\nlocals {\n  all = zipmap(["a", "b"], var.sizes)\n}\n',
        },
    ),
    "an output that a switched-off module lacks": (
        "`on` in terraform.tfvars is false",
        {
            "terraform.tfvars": "on = false # origin\n",
            "main.tf": 'variable "on" {}\n'
            + CALL.format("  on = var.on")
            + 'output "id" {\n  value = "id-${module.app.id}"\n}\n',
            "app/main.tf": 'variable "on" {}\n'
            + DATA.format("  count = var.on ? 1 : 0")
            + 'output "id" {\n  value = one(terraform_data.a[*].id)\n}\n',
        },
    ),
    "a broken YAML file": (
        "line 3",
        {
            "a.yaml": "a: 1\nb: 2\n  c: 3 # origin\n",
            "main.tf": 'locals {\n  a = yamldecode(file("a.yaml"))\n}\n',
        },
    ),
    "a precondition between two values": (
        "`local.least`",
        {
            "locals.tf": "locals {\n  least = 5 # origin\n}\n",
            "main.tf": DATA.format(
                '  lifecycle {\n    precondition {\n      condition = local.least <= 3\n      error_message = "Too many."\n    }\n  }'
            ),
        },
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_explain_and_check_find_the_origin(engine, tmp_path, name):
    says, files = CASES[name]
    write_files(tmp_path, files)
    (origin,) = (
        (path, at) for path, text in files.items() for at, line in enumerate(text.split("\n"), 1) if "# origin" in line
    )
    engine.run(tmp_path, "init")
    planned = engine.run(tmp_path, "plan")
    assert planned.returncode == 1

    finding = tfdoctor.explain_text(planned.stdout, directory=tmp_path).findings[0]

    places = [(each.location.reported_path, each.location.line) for each in (finding, *finding.related[:2])]
    assert (origin in places, says in advice_text(finding.causes[0])) == (True, True), (
        places,
        advice_text(finding.causes[0]),
    )
    if "until apply" not in " ".join(finding.detail.split()):
        (checked,) = tfdoctor.check(tmp_path).findings
        assert origin in [(each.location.reported_path, each.location.line) for each in (checked, *checked.related[:2])]
