format: 1
title: count.index is used where there is no count
unmarked: true
match:
  - message: Reference to "(?P<object>count)" in non-counted context
  - message: The "(?P<object>count)" object can (only be|be) used (only )?in
  - message: (?P<object>count)(\.index is| variables are) only valid within resources
causes:
  - id: dynamic-block
    when: {scope.verdict: dynamic}
    confidence: likely
    title: In this dynamic block the position is `{scope.replacement}`, not `count.index`
    explanation: >-
      `count.index` belongs to a resource or module with `count`. The iterator's `key` is the index when it loops over a
      list.
    fixes:
      - description: Write `{scope.replacement}`, or `{scope.iterator}.value` for the element itself.
        edit: replace-reference
        with: {written: '{scope.written}', meant: '{scope.replacement}'}
    examples:
      - files:
          main.tf: |
            resource "acme_firewall" "web" {
              dynamic "rule" {
                for_each = [80]
                content {
                  order = count.index
                }
              }
            }
        fixed:
          main.tf: |
            resource "acme_firewall" "web" {
              dynamic "rule" {
                for_each = [80]
                content {
                  order = rule.key
                }
              }
            }
  - id: has-for-each
    when: {scope.verdict: other-repetition}
    confidence: confirmed
    title: This block uses `for_each`, so it has `each.key` and `each.value` but no `count.index`
    explanation: Its instances have keys, not positions.
    fixes:
      - description: Write `{scope.replacement}` for `{scope.written}`.
        edit: replace-reference
        with: {written: '{scope.written}', meant: '{scope.replacement}'}
      - description: >-
          Use `each.value` for the element and `each.key` for its name. If you need a number, put one in the map's
          values.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "web" {
              for_each = toset(["a"])
              input    = count.index
            }
  - id: in-count
    when: {scope.verdict: own-argument}
    confidence: confirmed
    title: '`count` cannot use `count.index`, because it is what defines it'
    explanation: The number is worked out once, for the whole block.
    fixes:
      - description: Filter the list first with a for expression, and count the result.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "web" {
              count = count.index
            }
  - id: on-the-call
    when: {scope.verdict: repeated-call}
    confidence: likely
    title: '`count` is on the call {scope.call}, and `count.index` does not reach inside the module'
    explanation: It exists only in the block that has the `count`.
    fixes:
      - description: Pass `count.index` as an input in that call, and read the variable here.
    examples:
      - files:
          main.tf: |
            module "node" {
              source = "./node"
              count  = 2
            }
          node/main.tf: |
            output "number" {
              value = count.index
            }
  - id: no-count
    unless: {scope.verdict: dynamic|repeated-call}
    confidence: likely
    title: '`count.index` is used in a block that has no `count` of its own'
    explanation: Outputs and locals never have one, and another block's `count` does not carry over.
    fixes:
      - description: >-
          Add `count` to this block, or read all instances with `[*]` and one with `[0]`. With `for_each`, use
          `each.key`.
    examples:
      - log: |
          Error: Reference to "count" in non-counted context

            on main.tf line 1, in resource "terraform_data" "web":
             1: resource "terraform_data" "web" { input = count.index }

          The "count" object can only be used in "module", "resource", and "data"
          blocks, and only when the "count" argument is set.
      - log: |
          Error: module "network": count variables are only valid within resources
references:
  - https://opentofu.org/docs/language/meta-arguments/count/
  - https://opentofu.org/docs/language/expressions/dynamic-blocks/
