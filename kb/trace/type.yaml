format: 1
title: A value has the wrong type or shape
match: {trace.family: type}
causes:
  - id: not-a-number
    when: {trace.mistake: not-a-number}
    confidence: confirmed
    title: '{trace.subject} is {trace.value|text}, but {trace.consumer|this line} needs a plain number'
    explanation: A string converts only if it holds nothing but the number, with no unit or space.
    fixes:
      - description: Write the number alone at {trace.at}, in the unit that the argument uses.
    examples:
      - files:
          main.tf: |
            locals {
              copies = "3x"
            }
            resource "terraform_data" "copy" {
              count = local.copies
            }
        says: ['`local.copies` is "3x", but `count` needs a plain number']
  - id: not-a-bool
    when: {trace.mistake: not-a-bool}
    confidence: confirmed
    title: '{trace.subject} is {trace.value|text}, but {trace.consumer|this line} needs true or false'
    explanation: >-
      The strings "true" and "false" convert to a bool only in lower case. Words such as "yes" and "no" do not.
    fixes:
      - description: Write `true` or `false`, without quotes, at {trace.at}.
        edit: write-bool
        with: {truths: 'true yes y on enabled', falsehoods: 'false no n off disabled'}
    examples:
      - files:
          terraform.tfvars: |
            public = "no"
          main.tf: |
            variable "public" { type = bool }
        says: ['`public` in terraform.tfvars is "no", but `var.public` needs true or false']
  - id: whole-object
    when: {trace.mistake: whole-object}
    confidence: confirmed
    title: '{trace.consumer|This line} is given {trace.given}, but needs {trace.wanted|one value}'
    explanation: A resource or module is an object with many attributes, and is never turned into its id.
    fixes:
      - description: Read one attribute of it at {trace.at}, such as `.id`, `.name` or a module's output.
        edit: read-attribute
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "net" {}
            output "name" {
              value = upper(terraform_data.net)
            }
        says: ['`upper()` is given all of `terraform_data.net`, but needs a string']
  - id: whole-instances
    when: {trace.mistake: whole-instances}
    confidence: confirmed
    title: '{trace.consumer|This line} is given whole instances, but needs {trace.wanted|one value of each}'
    explanation: Each instance of a resource or module is an object with many attributes, and is never turned into its id.
    fixes:
      - description: Read one attribute of each at {trace.at}, as with `[*].id` or a `for` expression.
    examples:
      - files:
          main.tf: |
            variable "nodes" {}
            resource "terraform_data" "node" {
              count = var.nodes
            }
            output "ids" {
              value = join(",", terraform_data.node)
            }
        says: ['`join()` is given whole instances, but needs a list of strings']
  - id: nested-list
    when: {trace.mistake: nested-list}
    confidence: confirmed
    title: '{trace.subject} is a list inside a list, but {trace.consumer|this line} needs a flat one'
    explanation: Brackets around a value that is a list already, such as a splat, add a level. So do nested `for` expressions.
    fixes:
      - description: Drop the outer brackets at {trace.at}, or wrap the value in `flatten()`.
        edit: flatten-list
    examples:
      - files:
          main.tf: |
            locals {
              ids = ["a", "b"]
              all = [local.ids]
            }
            output "ids" {
              value = join(",", local.all)
            }
        says: ['`local.all` is a list inside a list', 'main.tf:3']
  - id: needs-encoding
    when: {trace.mistake: needs-encoding}
    confidence: confirmed
    title: '{trace.consumer|The argument} takes a string, but {trace.subject} is {trace.given}'
    explanation: An object is never turned into text by itself. An argument that takes a document needs it encoded.
    fixes:
      - description: Write `jsonencode({code.value|…})`.
        when: &takes_json
          trace.consumer: '`(var\.)?(?!\w*yaml)\w*(policy|policy_document|definitions?|json|event_pattern|dashboard_body)`'
        edit: wrap-value
        with: {function: jsonencode}
      - description: For a JSON document, write `jsonencode({code.value|…})`. If you meant one attribute, read that.
        unless: *takes_json
    examples:
      - files:
          main.tf: |
            locals {
              backend = { kind = "local" }
            }
            data "terraform_remote_state" "net" {
              backend = local.backend
            }
        says: ['`backend` takes a string, but `local.backend` is an object', 'jsonencode(local.backend)']
  - id: needs-list
    when: {trace.mistake: needs-list}
    confidence: confirmed
    title: '{trace.subject} is {trace.given}, but {trace.consumer|this line} needs {trace.wanted}'
    explanation: A single value is not wrapped into a list, and a string is not split at its commas.
    fixes:
      - description: 'Write it in brackets at {trace.at}, each element on its own: `["a", "b"]`.'
        unless: {trace.given: '(an object|a map).*'}
      - description: For the elements of a map, use `values()`. For one object, put brackets around it at {trace.at}.
        when: {trace.given: '(an object|a map).*'}
    examples:
      - files:
          terraform.tfvars: |
            zones = "a,b"
          main.tf: |
            variable "zones" { type = list(string) }
        says: ['`zones` in terraform.tfvars is a string, but `var.zones` needs a list of strings']
  - id: mixed-elements
    when: {trace.mistake: mixed-elements}
    confidence: confirmed
    title: The elements of {trace.subject} have different shapes, but {trace.consumer|this line} needs one
    explanation: '`list(any)` and `map(any)` stand for one element type that all must fit, not for any mixture.'
    fixes:
      - description: >-
          Give all elements the same attributes at {trace.at}, or declare the type as `object({…})` with `optional()`
          attributes, or as plain `any`.
    examples:
      - files:
          terraform.tfvars: |
            settings = { name = "a", ports = [1] }
          main.tf: |
            variable "settings" { type = map(any) }
        says: ['The elements of `settings` in terraform.tfvars have different shapes']
  - id: wrong-shape
    when: {trace.mistake: wrong-type, trace.wanted: .+, trace.written_in: data|values, summary: Unsupported attribute|non-iterable|dynamic for_each}
    confidence: confirmed
    title: '{trace.subject} is {trace.given}, but this line needs {trace.wanted}'
    explanation: Nothing checks the shape of this value before it is used.
    fixes:
      - description: Write it as {trace.wanted} at {trace.at}, or change this line to read {trace.given}.
    examples:
      - files:
          teams.yaml: |
            web:
              owners: ann
          main.tf: |
            locals {
              owners = [for owner in yamldecode(file("${path.module}/teams.yaml")).web.owners : owner]
            }
        says: ['`web.owners` in teams.yaml is a string, but this line needs a list or map']
  - id: splat-on-map
    when: {trace.mistake: splat-on-map}
    confidence: confirmed
    title: '`[*]` does not go through a map, and {trace.subject} makes one'
    explanation: A splat wraps a map in a list as one element, and then looks for `{trace.name}` among its keys.
    fixes:
      - description: >-
          Take its values first: `values({code.splatted|…})[*].{trace.name}`.
        edit: wrap-value
        with: {function: values}
    examples:
      - files:
          main.tf: |
            locals {
              disks = { logs = { size = 1 }, data = { size = 9 } }
              sizes = local.disks[*].size
            }
        says: ['values(']
  - id: needs-key
    when: {trace.mistake: needs-key}
    confidence: confirmed
    title: '{trace.use|The value} is a map of several, and `{trace.name}` belongs to each of them'
    explanation: It is made at {trace.at}[[, with the keys {trace.choices}]].
    fixes:
      - description: >-
          Choose one: `{trace.use|MAP}["KEY"].{trace.name}`. For all of them: `values({trace.use|MAP})[*].{trace.name}`.
    examples:
      - files:
          main.tf: |
            module "site" {
              source   = "./site"
              for_each = toset(["shop", "blog"])
            }
            output "url" {
              value = module.site.url
            }
          site/main.tf: |
            output "url" { value = "a" }
        says: ['`module.site["KEY"].url`']
  - id: differing-attribute
    when: {trace.mistake: differing-attribute}
    confidence: confirmed
    title: '{trace.subject} is {trace.given}, but {trace.other} is {trace.other_given}'
    explanation: Both results of a conditional must convert to one type, whichever is chosen, and they differ in `{trace.name}`.
    fixes:
      - description: Give `{trace.name}` the same shape at {trace.at} and at {trace.other_at}.
    examples:
      - files:
          main.tf: |
            locals {
              live   = { size = 1, zones = ["a"] }
              test   = { size = 1, zones = "a" }
              chosen = true ? local.live : local.test
            }
        says: ['`local.test.zones` is a string, but `local.live.zones` is a list of strings']
  - id: inconsistent-results
    when: {trace.mistake: inconsistent-results}
    confidence: possible
    title: One result of the conditional is {trace.given}, and the other is {trace.other_given}
    explanation: Both must convert to one type, whichever is chosen.
    fixes:
      - description: Give both the same shape, or use `null` for "nothing".
    examples:
      - files:
          main.tf: |
            locals {
              ports = true ? [80] : "none"
            }
        confidence: possible
        says: ['One result of the conditional is a list of numbers, and the other is a string']
  - id: wrong-type
    when: {trace.mistake: wrong-type, trace.wanted: .+}
    unless: {summary: Unsupported attribute|non-iterable|dynamic for_each}
    confidence: confirmed
    title: '{trace.subject} is {trace.given}, but {trace.consumer|this line} needs {trace.wanted} there'
    explanation: >-
      Terraform converts between strings, numbers and bools, and between kinds of collection, but not from one group to
      the other.[[ The function is `{trace.signature}`.]]
    fixes:
      - description: Write `jsonencode({code.value|…})`.
        when:
          <<: *takes_json
          trace.wanted: a string
          trace.given: a list of (object|map)s|an object|a map.*
          file: '.*\.(tf|tofu)'
        edit: wrap-value
        with: {function: jsonencode}
      - description: Make it one string at {trace.at}, as with `join(",", …)`, or take one element of it.
        when: {trace.wanted: a string, trace.given: 'a (list|set).*'}
        unless: {trace.given: a (list|set) of (object|map)s}
      - description: Take one element at {trace.at} and read an attribute of it, or for a document, use `jsonencode()`.
        when: {trace.wanted: a string, trace.given: a (list|set) of (object|map)s}
        unless: *takes_json
      - description: Make it {trace.wanted} at {trace.at}.
        unless: {trace.given: 'a (list|set).*'}
      - description: Make it {trace.wanted} at {trace.at}.
        when: {trace.given: 'a (list|set).*'}
        unless: {trace.wanted: a string}
    examples:
      - files:
          main.tf: |
            locals {
              labels = { team = "web", owners = ["ann", "bo"] }
            }
            module "app" {
              source = "./app"
              labels = local.labels
            }
          app/main.tf: |
            variable "labels" { type = map(string) }
        says: ['`local.labels.owners` is a list of strings, but `var.labels` needs a string there']
  - id: unusable-type
    when: {trace.mistake: wrong-type}
    confidence: possible
    title: '{trace.subject} is {trace.given}'
    explanation: It cannot be used in this way.[[ The function is `{trace.signature}`.]]
    fixes:
      - description: Change it at {trace.at}, or change how this line uses it.
    examples:
      - files:
          main.tf: |
            locals {
              name = "a"
              all  = [for each in local.name : each]
            }
        confidence: possible
        says: ['`local.name` is a string']
references: ['https://opentofu.org/docs/language/expressions/type-constraints/']
