format: 1
title: A value is null or left out where it is needed
match: {trace.family: 'null'}
causes:
  - id: dropped-attribute
    when: {trace.mistake: dropped-attribute}
    confidence: confirmed
    title: '`{trace.name}` in {trace.subject} is not an attribute; `{trace.meant}` is'
    explanation: >-
      The type of {trace.variable|the variable} has no `{trace.name}`, and Terraform drops such an attribute without a
      word. `{trace.meant}` is optional, so it is left null or at its default, and that is what fails here.
    fixes:
      - description: Write `{trace.meant}` for `{trace.name}` at {trace.at}.
        edit: rename-key
    examples:
      - files:
          main.tf: |
            module "disk" {
              source = "./disk"
              disk   = { size = 10, sufix = "a" }
            }
          disk/main.tf: |
            variable "disk" {
              type = object({ size = number, suffix = optional(string) })
            }
            locals {
              name = "disk-${var.disk.suffix}"
            }
        says: ['`sufix` in `disk` of `module.disk` is not an attribute; `suffix` is']
  - id: omitted-attribute
    when: {trace.mistake: omitted-attribute}
    confidence: confirmed
    title: '{trace.subject} leaves out `{trace.name}`, which the code goes on to need'
    explanation: >-
      `{trace.name}` is `optional()` in the type of {trace.variable|the variable}, so it is null or has its default.
      This line uses it as if it were always set.
    fixes:
      - description: Set `{trace.name}` at {trace.at}.
      - description: >-
          If it really is optional, give it a usable default as the second argument of `optional()`, or test it before
          this line uses it.
    examples:
      - files:
          terraform.tfvars: |
            disk = { size = 10 }
          main.tf: |
            variable "disk" {
              type = object({ size = number, suffix = optional(string) })
            }
            locals {
              name = "disk-${var.disk.suffix}"
            }
        says: ['`disk` in terraform.tfvars leaves out `suffix`']
  - id: switched-off
    when: {trace.mistake: switched-off}
    confidence: confirmed
    title: '{trace.subject}[[ is {trace.value}, which]] switches off what {trace.use|this line} needs'
    explanation: >-
      It decides the conditional at {trace.other_at}, which then gives {trace.other_value|nothing}. This line does not
      allow for that.
    fixes:
      - description: If it should be switched on, change {trace.subject} at {trace.at}.
      - description: >-
          Otherwise put this line under the same condition. For a block with `count`, `one(NAME[*].id)` gives null when
          there is no instance.
    examples:
      - files:
          terraform.tfvars: |
            logging = false
          main.tf: |
            variable "logging" { type = bool }
            resource "terraform_data" "log" {
              count = var.logging ? 1 : 0
            }
            output "log" {
              value = terraform_data.log[0].id
            }
        says: ['`logging` in terraform.tfvars is false', 'main.tf:3']
  - id: null-default
    when: {trace.mistake: null-default}
    confidence: confirmed
    title: Nothing sets `{trace.variable}`, so {trace.consumer|this line} gets its default, null
    explanation: Null is not an empty string, list or map, and cannot be used as one.
    fixes:
      - description: >-
          Give `{trace.variable}` a value, or change its default at {trace.at} to an empty one, such as `[]`, `{}` or
          `""`.
      - description: >-
          If null means "not wanted", test for it here: `{trace.use|VALUE} != null ? … : …`.
    examples:
      - files:
          main.tf: |
            module "wall" {
              source = "./wall"
            }
          wall/main.tf: |
            variable "ports" {
              type    = list(number)
              default = null
            }
            output "count" {
              value = length(var.ports)
            }
        says: ['Nothing sets `var.ports`, so `length()` gets its default, null', 'wall/main.tf:3']
  - id: null-written
    when: {trace.mistake: null-written}
    confidence: confirmed
    title: '{trace.subject} is null, and {trace.consumer|this line} needs a value'
    explanation: >-
      Null is not an empty string, list or map[[, and it replaces the default of `{trace.nullable}`]].
    fixes:
      - description: >-
          Give it a value at {trace.at}. In YAML, a key with nothing under it is null: for "none", write `[]`, `{}` or
          `""`.
        when: {trace.written_in: data}
      - description: Give it a value at {trace.at}. For "none", write `[]`, `{}` or `""`.
        unless: {trace.written_in: data}
      - description: 'Or let the default stand in for null: set `nullable = false` on `{trace.nullable}`.'
    examples:
      - files:
          teams.yaml: |
            web:
              owners: [ann]
            data:
              owners:
          main.tf: |
            locals {
              teams  = yamldecode(file("${path.module}/teams.yaml"))
              owners = { for name, team in local.teams : name => join(",", team.owners) }
            }
        says: ['`data.owners` in teams.yaml is null, and `join()` needs a value', 'teams.yaml:4']
references: ['https://opentofu.org/docs/language/expressions/type-constraints/']
