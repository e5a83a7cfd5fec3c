format: 1
title: depends_on, ignore_changes or replace_triggered_by is given an expression
match:
  - message: A static list expression is required
  - message: A single static variable reference is required
  - message: References in depends_on must be to a whole object
  - summary: ^Invalid (reference in )?replace_triggered_by expression
  - message: may be used in replace_triggered_by
unmarked: true
causes:
  - id: attribute
    when: {message: must be to a whole object}
    confidence: confirmed
    title: '`depends_on` takes a whole resource or module, not one of its attributes'
    explanation: It only orders the work, and reads no value.
    fixes:
      - description: Remove the attribute, such as `.id`, from the end of the reference.
        edit: drop-attribute
    examples:
      - log: |
          Error: Invalid depends_on reference

            on main.tf line 2, in resource "terraform_data" "web":
             2: resource "terraform_data" "web" { depends_on = [terraform_data.net.id] }

          References in depends_on must be to a whole object (resource, etc), not to an
          attribute of an object.
  - id: quoted
    when: {respelling.subject: address}
    confidence: confirmed
    title: 'The address {respelling.written} must be written without quotes'
    explanation: >-
      It is read as an address, before anything is evaluated, and a string is not one.
    fixes:
      - description: Write `{respelling.meant}`.
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {}
            moved {
              from = "terraform_data.tasks"
              to   = terraform_data.jobs
            }
        fixed:
          main.tf: |
            resource "terraform_data" "jobs" {}
            moved {
              from = terraform_data.tasks
              to   = terraform_data.jobs
            }
  - id: iterator
    when: {source: '\biterator ?= ?"(?P<iterator>[\w-]+)"'}
    confidence: confirmed
    title: The `iterator` of a `dynamic` block is a bare name, without quotes
    explanation: It declares the name by which `content` refers to each element.
    fixes:
      - description: Write `iterator = {iterator}`.
        edit: replace-text
        with: {written: '"{iterator}"', meant: '{iterator}'}
    examples:
      - log: |
          Error: Invalid expression

            on main.tf line 4, in resource "aws_security_group" "web":
             4:     iterator = "rule"

          A single static variable reference is required: only attribute access and
          indexing with constant keys.
        files:
          main.tf: |
            resource "aws_security_group" "web" {
              dynamic "ingress" {
                for_each = [80]
                iterator = "rule"
                content {}
              }
            }
        fixed:
          main.tf: |
            resource "aws_security_group" "web" {
              dynamic "ingress" {
                for_each = [80]
                iterator = rule
                content {}
              }
            }
  - id: providers
    match:
      - message: A static map expression is required
    confidence: confirmed
    title: '`providers` must be written out as a map of provider names'
    explanation: >-
      Providers are wired up before anything is evaluated, so a list, a variable or a conditional cannot be used.
    fixes:
      - description: >-
          Write `providers = { NAME = NAME.ALIAS }`, with the name that the module uses on the left. To choose
          between configurations, write one call for each and switch them with `count`.
    examples:
      - files:
          main.tf: |
            module "queue" {
              source    = "acme/queue/aws"
              providers = [aws.east]
            }
  - id: trigger
    when: {message: replace_triggered_by}
    confidence: confirmed
    title: '`replace_triggered_by` can name only managed resources of this module'
    explanation: >-
      It reacts to a planned change, and variables, locals, data sources and modules have none. An index there can be
      `count.index` or `each.key`, but not `each.value`.
    fixes:
      - description: Store the value in a `terraform_data` resource (`input = VALUE`), and name that resource instead.
    examples:
      - log: |
          Error: Invalid reference in replace_triggered_by expression

            on main.tf line 4, in resource "terraform_data" "web":
             4:   replace_triggered_by = [var.rev]

          Only resources, count.index, and each.key may be used in
          replace_triggered_by.
  - id: ignore-changes
    when: {source: ignore_changes}
    confidence: confirmed
    title: '`ignore_changes` must be a literal list of attribute names'
    explanation: >-
      Lifecycle settings are read before anything is evaluated, so variables, conditionals and `[*]` cannot be used.
    fixes:
      - description: >-
          Write the names out, as in `[tags["Owner"]]`, or `all`. To make it optional, keep two copies of the resource
          and choose with `count`.
    examples:
      - log: |
          Error: Invalid expression

            on main.tf line 3, in resource "terraform_data" "web":
             3:   ignore_changes = var.ignored

          A static list expression is required.
  - id: address
    when: {block_type: 'moved|import|removed'}
    confidence: likely
    title: An address in a `{block_type}` block is written bare, not as a string or expression
    explanation: It is read before anything is evaluated, so it takes no quotes around it, variables or `[*]`.
    fixes:
      - description: Write it as `TYPE.NAME` or `TYPE.NAME["key"]`, with one block for each instance.
    examples:
      - log: |
          Error: Invalid expression

            on main.tf line 6, in moved:
             6:  to = "terraform_data.a"

          A single static variable reference is required: only attribute access and
          indexing with constant keys. No calculations, function calls, template
          expressions, etc are allowed here.
  - id: expression
    confidence: likely
    title: This argument takes a literal list of plain references
    explanation: >-
      `depends_on` and the lifecycle lists are read before anything is evaluated, so brackets are required, and
      functions, conditionals, `[*]`, `[each.key]` and `[count.index]` cannot be used.
    fixes:
      - description: >-
          Name whole objects, as in `depends_on = [TYPE.NAME]`. That covers all their instances, and is fine when there
          are none.
    examples:
      - log: |
          Error: Invalid expression

            on main.tf line 1, in resource "terraform_data" "web":
             1: resource "terraform_data" "web" { depends_on = [lower("a")] }

          A single static variable reference is required: only attribute access and
          indexing with constant keys. No calculations, function calls, template
          expressions, etc are allowed here.
references:
  - https://opentofu.org/docs/language/meta-arguments/depends_on/
  - https://opentofu.org/docs/language/resources/behavior/
  - https://opentofu.org/docs/language/resources/tf-data/
