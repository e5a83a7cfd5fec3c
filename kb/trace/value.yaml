format: 1
title: A value has the right type, but breaks a rule
match: {trace.family: value}
causes:
  - id: overriding-value
    when: {trace.mistake: failed-condition, trace.replaced_at: .+}
    confidence: confirmed
    title: '{trace.subject}[[ is {trace.value}, which]] fails the condition of {trace.rule|this rule}'
    explanation: >-
      It wins over {trace.replaced_value|the value} at {trace.replaced_at}, so a change there has no effect. The
      condition tests {trace.parts}.
    fixes:
      - description: Change or remove it at {trace.at}.
    examples:
      - files:
          terraform.tfvars: |
            days = 7
          cheap.auto.tfvars: |
            days = 0
          main.tf: |
            variable "days" {}
            output "days" {
              value = var.days
              precondition {
                condition     = var.days > 0
                error_message = "Keep at least one day."
              }
            }
        says: ['`days` in cheap.auto.tfvars is 0', 'It wins over 7 at terraform.tfvars:1']
  - id: failed-condition
    when: {trace.mistake: failed-condition}
    confidence: confirmed
    title: '{trace.subject}[[ is {trace.value}, which]] fails the condition of {trace.rule|this rule}'
    explanation: 'The condition at {trace.rule_at} tests {trace.parts}.'
    fixes:
      - description: Change the value at {trace.at} so that it meets the condition.
      - description: If the value is right and the module is yours, widen the condition at {trace.rule_at}.
    examples:
      - files:
          main.tf: |
            locals {
              stage = "Live"
            }
            module "app" {
              source = "./app"
              stage  = local.stage
            }
          app/main.tf: |
            variable "stage" {
              validation {
                condition     = contains(["test", "live"], var.stage)
                error_message = "Unknown stage."
              }
            }
        says: ['`local.stage` is "Live", which fails the condition of `var.stage`']
  - id: duplicate-value
    when: {trace.mistake: duplicate-value}
    confidence: confirmed
    title: '{trace.subject} and {trace.other|another element} give the same value[[, {trace.result}]]'
    explanation: The condition at {trace.rule_at} wants each to be unique.[[ The first is at {trace.other_at}.]]
    fixes:
      - description: Change or remove the one at {trace.at}.
    examples:
      - files:
          terraform.tfvars: |
            ports = [80, 443, 80]
          main.tf: |
            variable "ports" {
              validation {
                condition     = length(distinct(var.ports)) == length(var.ports)
                error_message = "Each port once."
              }
            }
        says: ['`ports[2]` in terraform.tfvars and `ports[0]` in terraform.tfvars give the same value, 80']
  - id: malformed-data
    when: {trace.mistake: refused-value, trace.consumer: '`(json|yaml|csv)decode\(\)`', trace.written_in: data}
    confidence: confirmed
    title: '{trace.consumer} cannot read {trace.at}'
    explanation: 'The file is not well formed {trace.reason}.'
    fixes:
      - description: Correct that line. An indentation, quote or comma that is wrong may also be just above it.
    examples:
      - files:
          sizes.yaml: |
            small: 1
              large: 2
          main.tf: |
            locals {
              sizes = yamldecode(file("${path.module}/sizes.yaml"))
            }
        says: ['`yamldecode()` cannot read sizes.yaml:2', 'on line 2']
  - id: composed-path
    when: {trace.mistake: missing-file, trace.is_input: 'yes'}
    confidence: likely
    title: '{trace.subject}[[ is {trace.value}, which]] gives a path[[, {trace.other_value},]] where there is no file'
    explanation: A relative path starts in the folder where Terraform runs, and the file must exist before the plan.
    fixes:
      - description: Correct the value at {trace.at}, or add the file.
    examples:
      - files:
          terraform.tfvars: |
            stage = "live"
          main.tf: |
            variable "stage" {}
            locals {
              text = file("${var.stage}.json")
            }
        says: ['`stage` in terraform.tfvars is "live", which gives a path, "live.json", where there is no file']
  - id: missing-file
    when: {trace.mistake: missing-file}
    confidence: possible
    title: The path[[ is {trace.other_value}, and]] comes from {trace.subject}
    explanation: No file has that path, counted from the folder where Terraform runs.
    fixes:
      - description: Correct the path at {trace.at}, or add the file.
    examples:
      - files:
          main.tf: |
            locals {
              stage = "live"
              text  = file("${local.stage}.json")
            }
        confidence: possible
        says: ['The path is "live.json", and comes from `local.stage`']
  - id: refused-value
    when: {trace.mistake: refused-value, trace.route: .+}
    confidence: confirmed
    title: '{trace.consumer|This line} refuses[[ {trace.value} from]] {trace.subject}'
    explanation: 'The reason: {trace.reason}.'
    fixes:
      - description: Correct the value at {trace.at}, or the other arguments of the call.
    examples:
      - files:
          terraform.tfvars: |
            range = "10.0.0.0"
          main.tf: |
            variable "range" {}
            output "subnet" {
              value = cidrsubnet(var.range, 8, 1)
            }
        says: ['`cidrsubnet()` refuses "10.0.0.0" from `range` in terraform.tfvars', 'prefix length']
      - files:
          terraform.tfvars: |
            team  = "shop"
            title = "the \"best\" shop"
          page.json: '{"team": "${team}", "title": "${title}"}'
          main.tf: |
            variable "team" {}
            variable "title" {}
            output "page" {
              value = jsondecode(templatefile("page.json", { team = var.team, title = var.title }))
            }
        says: ['`title` in terraform.tfvars']
      - files:
          terraform.tfvars: |
            team = "shop"
          page.json: '{"team": "${team}",}'
          main.tf: |
            variable "team" {}
            locals {
              page = templatefile("page.json", { team = var.team })
            }
            output "page" {
              value = jsondecode(local.page)
            }
        says: ['from page.json', 'Correct the value at page.json:1']
  - id: refused-here
    when: {trace.mistake: refused-value}
    confidence: possible
    title: '{trace.consumer|This line} refuses what is written at {trace.at}'
    explanation: 'The reason: {trace.reason}.'
    fixes:
      - description: Correct it at {trace.at}.
    examples:
      - files:
          main.tf: |
            locals {
              range = cidrsubnet("10.0.0.0/24", 2, 4)
            }
        confidence: possible
        says: ['`cidrsubnet()` refuses what is written at main.tf:2']
references: ['https://opentofu.org/docs/language/expressions/custom-conditions/']
