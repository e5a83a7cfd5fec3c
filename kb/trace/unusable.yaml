format: 1
title: A value is sensitive, or unknown until apply, where that is not allowed
match: {trace.family: unusable}
causes:
  - id: deferred-read
    when: {trace.mistake: deferred-read}
    confidence: confirmed
    title: '{trace.subject} puts off reading `{trace.name}` until apply, and {trace.consumer|this line} needs it in the plan'
    explanation: >-
      While anything that a `depends_on` names has a pending change, a data source under it is not read. On a module
      call, that holds for every data source in the module.
    fixes:
      - description: >-
          Remove the `depends_on` at {trace.at}. To keep the order, pass an attribute of what it names to the one
          resource that must wait.
      - description: Or read the data source outside the module, and pass its result in.
    examples:
      - log: |
          Error: Invalid count argument

            on net/main.tf line 5, in resource "terraform_data" "zone":
             5:   count = length(data.terraform_remote_state.base.outputs.zones)

          The "count" value depends on resource attributes that cannot be determined until apply, so Terraform cannot
          predict how many instances will be created.
        files:
          main.tf: |
            resource "terraform_data" "first" {}
            module "net" {
              source     = "./net"
              depends_on = [terraform_data.first]
            }
          net/main.tf: |
            data "terraform_remote_state" "base" {
              backend = "local"
            }
            resource "terraform_data" "zone" {
              count = length(data.terraform_remote_state.base.outputs.zones)
            }
        says: ['`depends_on` of `module.net` puts off reading', 'main.tf:4']
  - id: unknown-attribute
    when: {trace.mistake: unknown-attribute}
    confidence: confirmed
    title: '{trace.consumer|This line} depends on `{trace.name}`, which is not known until apply'
    explanation: >-
      The number and the keys of instances must be known in the plan.
    fixes:
      - description: >-
          Use static keys, known in the plan, and keep the computed values as the map's values, read with `each.value`.
          For a list: `{ for index, item in {code.set_of|LIST} : index => item }`.
        when: {message: for_each}
      - description: >-
          Decide from a value that is known in the plan, such as a bool variable of its own or the length of the input
          list, and not from `{trace.name}`.
        unless: {message: for_each}
      - description: >-
          If the code is not yours to change, first create what it depends on, then the rest. Every new environment
          will need both steps.
        unless: {command: destroy}
        commands: ['{tool} apply -target={trace.resource}']
    examples:
      - log: |
          Error: Invalid for_each argument

            on main.tf line 6, in resource "terraform_data" "route":
             6:   for_each = toset(local.ids)
              ├────────────────
              │ local.ids is tuple with 1 element

          The "for_each" set includes values derived from resource attributes that cannot be determined until apply.
        files:
          main.tf: |
            resource "terraform_data" "net" {}
            locals {
              ids = [terraform_data.net.id]
            }
            resource "terraform_data" "route" {
              for_each = toset(local.ids)
            }
        says: ['`for_each` depends on `terraform_data.net.id`', '-target=terraform_data.net']
  - id: sensitive
    when: {trace.mistake: sensitive}
    confidence: possible
    title: The value is sensitive because of `{trace.name}`[[, which gets here through {trace.route}]]
    explanation: Whatever is made from a sensitive value is sensitive too.
    fixes:
      - description: Leave it out at {trace.at}, if it is not meant to be there.
    examples:
      - files:
          main.tf: |
            variable "pin" {
              sensitive = true
              default   = "0"
            }
            locals {
              url = "db:${var.pin}"
            }
            output "url" {
              value = local.url
            }
        confidence: possible
        says: ['sensitive because of `var.pin`, which gets here through `local.url`']
references: ['https://opentofu.org/docs/language/meta-arguments/for_each/']
