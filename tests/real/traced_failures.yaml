# Real failures for test_tracing.py. The line marked `# origin` holds the mistake, and the advice must say `says`.
null in a loop over a map of objects:
  says: '`sites.blog` in terraform.tfvars leaves out `hosts`'
  files:
    terraform.tfvars: |
      sites = {
        shop = { hosts = ["a"] }
        blog = {} # origin
      }
    main.tf: |
      variable "sites" { type = map(object({ hosts = optional(list(string)) })) }
      locals {
        all = flatten([
          for name, site in var.sites : [
            for host in site.hosts : host
          ]
        ])
      }
a key that try hides:
  says: '`retension` in `logs` in apps.yaml should be `retention`'
  files:
    apps.yaml: |
      logs:
        retension: 7 # origin
    main.tf: |
      locals {
        apps = { for name, app in yamldecode(file("apps.yaml")) : name => try(app.retention, null) }
      }
      resource "terraform_data" "a" {
        for_each = local.apps
        input = "${each.value}d"
      }
one element fails a validation:
  says: '`rules[1].port` in terraform.tfvars is 70000'
  files:
    terraform.tfvars: |
      rules = [
        { port = 80 },
        { port = 70000 }, # origin
      ]
    main.tf: |
      variable "rules" {}
      module "app" {
        source = "./app"
        rules = var.rules
      }
    app/main.tf: |
      variable "rules" {
        type = list(object({ port = number }))
        validation {
          condition = alltrue([for rule in var.rules : rule.port > 0 && rule.port < 65536])
          error_message = "Bad port."
        }
      }
a validation by counting offenders:
  says: '"Big"'
  files:
    terraform.tfvars: |
      names = [
        "a",
        "Big", # origin
      ]
    main.tf: |
      variable "names" {
        validation {
          condition = length([for name in var.names : name if lower(name) != name]) == 0
          error_message = "Lower case."
        }
      }
a validation of uniqueness:
  says: 'give the same'
  files:
    terraform.tfvars: |
      rules = [
        { at = 1 },
        { at = 2 },
        { at = 1 }, # origin
      ]
    main.tf: |
      variable "rules" {
        validation {
          condition = length(distinct(var.rules[*].at)) == length(var.rules)
          error_message = "Unique."
        }
      }
a name that another map lacks:
  says: '`apps.shop.net` in terraform.tfvars gives the key `privat`'
  files:
    terraform.tfvars: |
      apps = {
        blog = { net = "public" }
        shop = { net = "privat" } # origin
      }
    main.tf: |
      variable "apps" {}
      resource "terraform_data" "net" {
        for_each = toset(["public", "private"])
      }
      resource "terraform_data" "a" {
        for_each = var.apps
        input = terraform_data.net[each.value.net].id
      }
a composed key:
  says: '`local.tier`'
  files:
    locals.tf: |
      locals {
        region = "eu"
        tier = "lrage" # origin
      }
    main.tf: |
      locals {
        sizes = { eu-small = 1, eu-large = 2 }
        size = local.sizes["${local.region}-${local.tier}"]
      }
a string that splits into too few parts:
  says: '"shop"'
  files:
    terraform.tfvars: |
      images = [
        "blog:1",
        "shop", # origin
      ]
    main.tf: |
      variable "images" {}
      locals {
        tags = [for image in var.images : split(":", image)[1]]
      }
a pattern that does not match:
  says: '`regex()` refuses'
  files:
    teams.json: |
      {
        "web": "team-web",
        "data": "Data", "//": "# origin"
      }
    main.tf: |
      locals {
        teams = jsondecode(file("teams.json"))
        name = regex("^team-(.*)$", local.teams.data)
      }
too few bits for a subnet:
  says: '`local.bits`'
  files:
    locals.tf: |
      locals {
        bits = 1 # origin
      }
    main.tf: |
      resource "terraform_data" "a" {
        count = 3
        input = cidrsubnet("10.0.0.0/16", local.bits, count.index)
      }
a null in a template file:
  says: '`local.settings.port` is null'
  files:
    locals.tf: |
      locals {
        settings = {
          host = "a"
          port = null # origin
        }
      }
    app.tftpl: |
      host ${host}
      port ${port}
    main.tf: |
      resource "terraform_data" "a" {
        input = templatefile("app.tftpl", local.settings)
      }
a list where a map was meant:
  says: '`local.tags` is a list'
  files:
    locals.tf: |
      locals {
        tags = ["a"] # origin
      }
    main.tf: |
      resource "terraform_data" "a" {
        input = merge({ b = 1 }, local.tags)
      }
YAML that reads no as a bool:
  says: 'in quotes'
  files:
    shops.yaml: |
      oslo:
        country: no # origin
    main.tf: |
      locals {
        shops = yamldecode(file("shops.yaml"))
        vat = { no = 25, se = 25 }[local.shops.oslo.country]
      }
a secret in the keys:
  says: 'var.token'
  files:
    locals.tf: |
      variable "token" {
        default = "a"
        sensitive = true
      }
      locals {
        names = toset(["a-${var.token}"]) # origin
      }
    main.tf: |
      resource "terraform_data" "a" {
        for_each = local.names
      }
a count on an id:
  says: '`terraform_data.net.id`'
  files:
    main.tf: |
      resource "terraform_data" "net" {}
      module "app" {
        source = "./app"
        net = terraform_data.net.id # origin
      }
    app/main.tf: |
      variable "net" {}
      resource "terraform_data" "a" {
        count = var.net != "" ? 1 : 0
      }
one of several:
  says: '`one()`'
  files:
    terraform.tfvars: |
      dbs = {
        a = { main = true } # origin
        b = { main = true }
      }
    main.tf: |
      variable "dbs" {}
      locals {
        main = one([for name, db in var.dbs : name if db.main])
      }
lists of two lengths:
  says: '`zipmap()`'
  files:
    terraform.tfvars: |
      sizes = [1] # origin
    main.tf: |
      variable "sizes" {}
      locals {
        all = zipmap(["a", "b"], var.sizes)
      }
an output that a switched-off module lacks:
  says: '`on` in terraform.tfvars is false'
  files:
    terraform.tfvars: |
      on = false # origin
    main.tf: |
      variable "on" {}
      module "app" {
        source = "./app"
        on = var.on
      }
      output "id" {
        value = "id-${module.app.id}"
      }
    app/main.tf: |
      variable "on" {}
      resource "terraform_data" "a" {
        count = var.on ? 1 : 0
      }
      output "id" {
        value = one(terraform_data.a[*].id)
      }
a broken YAML file:
  says: 'line 3'
  files:
    a.yaml: |
      a: 1
      b: 2
        c: 3 # origin
    main.tf: |
      locals {
        a = yamldecode(file("a.yaml"))
      }
a precondition between two values:
  says: '`local.least`'
  files:
    locals.tf: |
      locals {
        least = 5 # origin
      }
    main.tf: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition = local.least <= 3
            error_message = "Too many."
          }
        }
      }
