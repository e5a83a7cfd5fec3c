format: 1
title: A list is empty or too short for what reads it
match: {trace.family: empty}
causes:
  - id: filtered-empty
    when: {trace.mistake: filtered-empty}
    confidence: confirmed
    title: The filter[[ `{trace.code}`]] in {trace.subject} matches nothing, so the result is empty
    explanation: '[[It compares {trace.compared}. ]]Strings are equal only if they match exactly, in letter case too.'
    fixes:
      - description: Correct the filter at {trace.at}, or the data that it reads.
      - description: If no match is a valid outcome, test `length(…) > 0` before taking an element.
    examples:
      - files:
          main.tf: |
            locals {
              subnets = [{ id = "a", tier = "public" }]
              public  = [for subnet in local.subnets : subnet.id if subnet.tier == "Public"]
              first   = local.public[0]
            }
        says: ['The filter `subnet.tier == "Public"` in `local.public` matches nothing', '"public" and "Public"']
  - id: mock-empty
    when: {trace.mistake: empty|too-short, trace.mock: .+}
    confidence: confirmed
    title: The mock output {trace.subject} has too few elements for {trace.consumer|this line}
    explanation: >-
      The dependency has no real outputs yet, so its `mock_outputs` stand in, and they must have the shape that the
      module needs.
    fixes:
      - description: Give the mock at {trace.at} as many placeholder elements as the module reads.
      - description: Or apply the dependency first.
        unless: {command: destroy}
    examples:
      - log: |
          Error: Invalid index

            on main.tf line 3, in output "first":
             3:   value = var.subnets[0]
              ├────────────────
              │ var.subnets is empty list of string

          The given key does not identify an element in this collection value: the collection has no elements.
        files:
          net/terragrunt.hcl: ''
          terragrunt.hcl: |
            dependency "net" {
              config_path  = "net"
              mock_outputs = { subnets = [] }
            }
            inputs = { subnets = dependency.net.outputs.subnets }
          main.tf: |
            variable "subnets" { type = list(string) }
            output "first" {
              value = var.subnets[0]
            }
        says: ['terragrunt.hcl:3']
  - id: empty
    when: {trace.mistake: empty}
    confidence: confirmed
    title: '{trace.subject} is {trace.value|empty}, so there is no element for {trace.consumer|this line} to take'
    explanation: 'The code counts on at least one element.'
    fixes:
      - description: Give it at least one, at {trace.at}.
      - description: If none is a valid setting, test `length({trace.use|LIST}) > 0` first, or use `one()` or `try()`.
    examples:
      - files:
          terraform.tfvars: |
            zones = []
          main.tf: |
            variable "zones" { type = list(string) }
            output "zone" {
              value = var.zones[0]
            }
        says: ['`zones` in terraform.tfvars is []', 'length(var.zones) > 0']
  - id: all-empty
    when: {trace.mistake: all-empty}
    confidence: confirmed
    title: '{trace.subject} is {trace.value|empty}, and so is all else that {trace.consumer} could choose'
    explanation: It is given {trace.parts}, and it passes over null, `""` and `[]` alike.
    fixes:
      - description: Set {trace.subject} at {trace.at}[[, or {trace.other} at {trace.other_at}]].
      - description: If having none is fine, write `try(coalesce(…), null)`.
    examples:
      - files:
          terraform.tfvars: |
            owner = ""
          main.tf: |
            variable "owner" {}
            locals {
              fallback = null
              owner    = coalesce(var.owner, local.fallback)
            }
        says: ['`owner` in terraform.tfvars is ""', 'null from `local.fallback`']
  - id: too-few-parts
    when: {trace.mistake: too-few-parts}
    confidence: confirmed
    title: '{trace.subject}[[ is {trace.value}, which]] has too few parts when split[[ at {trace.separator}]]'
    explanation: This line takes the part at index {trace.other_value|N}, counting from 0, and there is none.
    fixes:
      - description: Write it in full at {trace.at}, with all its parts.
      - description: If that part may be left out, read it with `try(…, DEFAULT)`.
    examples:
      - files:
          main.tf: |
            locals {
              image = "shop"
              tag   = split(":", local.image)[1]
            }
        says: ['`local.image` is "shop", which has too few parts when split at ":"']
  - id: too-short
    when: {trace.mistake: too-short}
    confidence: confirmed
    title: '{trace.subject} has only {trace.length|a few} element(s), and the index is {trace.other_value|higher}'
    explanation: Indexes start at 0, so the last one is one less than the length.
    fixes:
      - description: Add elements at {trace.at}, or take the number of instances from `length({code.indexed|LIST})`.
      - description: To go round the list again, use `element({code.indexed|LIST}, {code.index|INDEX})`.
    examples:
      - files:
          main.tf: |
            locals {
              zones = ["a", "b"]
            }
            resource "terraform_data" "subnet" {
              count = 3
              input = local.zones[count.index]
            }
        says: ['`local.zones` has only 2 element(s), and the index is 2']
references: ['https://opentofu.org/docs/language/expressions/types/']
