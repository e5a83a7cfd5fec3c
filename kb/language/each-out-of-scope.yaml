format: 1
title: each is used where there is no for_each
unmarked: true
match:
  - message: Reference to "(?P<object>each)" in context without for_each
  - message: (?P<object>each)\.value cannot be used in this context
  - message: A reference to "(?P<object>each)\.value" has been used in a context in which it is unavailable
  - message: The "(?P<object>each)" object can be used only in
causes:
  - id: dynamic-block
    when: {scope.verdict: dynamic}
    confidence: confirmed
    title: In this dynamic block the element is `{scope.iterator}.value`, not `each.value`
    explanation: >-
      `each` belongs to the `for_each` of a resource or module. A dynamic block's iterator is named after the block.
    fixes:
      - description: Write `{scope.replacement}`.
        edit: replace-reference
        with: {written: '{scope.written}', meant: '{scope.replacement}'}
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "acme_firewall" "web" {
              dynamic "rule" {
                for_each = [80]
                content {
                  port = each.value
                }
              }
            }
        fixed:
          main.tf: |
            resource "acme_firewall" "web" {
              dynamic "rule" {
                for_each = [80]
                content {
                  port = rule.value
                }
              }
            }
  - id: has-count
    when: {scope.verdict: other-repetition}
    confidence: confirmed
    title: This block uses `count`, so it has `count.index` and no `each`
    explanation: '`each` is set only by `for_each`.'
    fixes:
      - description: 'Index the list by position: `{scope.replacement|LIST[count.index]}`.'
        edit: replace-reference
        with: {written: '{scope.written}', meant: '{scope.replacement}'}
      - description: >-
          Or replace `count` with `for_each`. Existing instances then need `moved` blocks, or they are recreated.
    examples:
      - files:
          main.tf: |
            variable "teams" {
              type = list(string)
            }
            resource "terraform_data" "team" {
              count = length(var.teams)
              input = each.value
            }
        fixed:
          main.tf: |
            variable "teams" {
              type = list(string)
            }
            resource "terraform_data" "team" {
              count = length(var.teams)
              input = var.teams[count.index]
            }
  - id: in-for-each
    when: {scope.verdict: own-argument}
    confidence: confirmed
    title: '`for_each` cannot use `each`, because it is what defines `each`'
    explanation: A block has only one level of repetition.
    fixes:
      - description: Build the whole collection first, with `flatten()` for nested loops, and give that to `for_each`.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "team" {
              for_each = each.value
            }
  - id: on-the-call
    when: {scope.verdict: repeated-call}
    confidence: likely
    title: '`for_each` is on the call {scope.call}, and `each` does not reach inside the module'
    explanation: It exists only in the block that has the `for_each`.
    fixes:
      - description: Pass `{scope.written}` as an input in that call, and read the variable here.
    examples:
      - files:
          main.tf: |
            module "team" {
              source   = "./team"
              for_each = toset(["a"])
            }
          team/main.tf: |
            output "name" {
              value = each.key
            }
  - id: removed-instance
    when: {scope.verdict: in-scope}
    confidence: likely
    title: '`each.value` is read for an instance that is no longer in `for_each`'
    explanation: The state keeps only the key, so the value is gone while that instance is destroyed or imported.
    fixes:
      - description: >-
          Use `each.key` there, or store the value in an argument and read it through `self` in a destroy-time
          provisioner.
    examples:
      - log: |
          Error: each.value cannot be used in this context

            on main.tf line 3, in resource "terraform_data" "team":
             3:   input    = each.value
        files:
          main.tf: |
            resource "terraform_data" "team" {
              for_each = {}
              input    = each.value
            }
  - id: no-for-each
    unless: {scope.verdict: in-scope|dynamic|repeated-call}
    confidence: likely
    title: '`each` is used in a block that has no `for_each` of its own'
    explanation: >-
      It is set only inside a resource or module block with `for_each`. In a `dynamic "NAME"` block the element is
      `NAME.value`, and a block that uses `count` has `count.index` instead.
    fixes:
      - description: >-
          Add `for_each` to this block, or use the iterator or index that it does have. In an output or local, loop with
          a for expression.
    examples:
      - log: |
          Error: Reference to "each" in context without for_each

            on main.tf line 1, in resource "terraform_data" "web":
             1: resource "terraform_data" "web" { input = each.key }

          The "each" object can be used only in "module" or "resource" blocks, and only
          when the "for_each" argument is set.
      - log: |
          Error: each.value cannot be used in this context

            on main.tf line 3, in resource "terraform_data" "web":
             3:   input = each.value

          A reference to "each.value" has been used in a context in which it is
          unavailable, such as when the configuration no longer contains the value in
          its "for_each" expression. Remove this reference to each.value in your
          configuration to work around this error.
references:
  - https://opentofu.org/docs/language/meta-arguments/for_each/
  - https://opentofu.org/docs/language/expressions/dynamic-blocks/
