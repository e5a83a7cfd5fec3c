format: 1
title: A dynamic block's for_each cannot be iterated
unmarked: true
match:
  - summary: ^Invalid dynamic for_each value
  - message: Cannot use a (null|[\w ]+) value in for_each
capture: ['Cannot use an? (?P<given>[\w ]+?) value in for_each']
causes:
  - id: 'null'
    when: {given: 'null'}
    confidence: confirmed
    title: The dynamic block's `for_each` is null[[, because {expression.null} is null]]
    explanation: To make no blocks it needs an empty collection, not null.
    fixes:
      - description: >-
          Use `[]` for "none": `value == null ? [] : value` for a list, or `value[*]` for a single optional object.
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid dynamic for_each value

            on main.tf line 7, in resource "aws_lb" "edge":
             7:   for_each = var.access_logs
              ├────────────────
              │ var.access_logs is null

          Cannot use a null value in for_each.
  - id: sensitive
    when: {given: (list|set|map|tuple|object).*}
    confidence: likely
    title: The collection in the dynamic block's `for_each` is marked sensitive
    explanation: >-
      A value of type {given} can be iterated, so the message misleads: this release says it when the collection, or a
      condition that chose it, comes from a sensitive value.
    fixes:
      - description: >-
          Iterate over something that is not secret, such as `nonsensitive(keys(...))` or `nonsensitive(condition) ? [1]
          : []`, and read the secret inside `content`.
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: >-
          Or upgrade Terraform, whose current releases accept it, or take `sensitive = true` off the variable that feeds it.
    examples:
      - log: |
          Error: Invalid dynamic for_each value

            on main.tf line 7, in resource "aws_lb" "edge":
             7:   for_each = var.headers

          Cannot use a map of string value in for_each. An iterable collection is
          required.
  - id: not-a-collection
    confidence: likely
    title: The dynamic block's `for_each` is {given|a single value}, not a collection
    explanation: It makes one block for each element, so a switch or a single value must be turned into a list.
    fixes:
      - description: 'Write `condition ? [1] : []` for an optional block, or `[value]` for exactly one.'
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Invalid dynamic for_each value

            on main.tf line 7, in resource "aws_lb" "edge":
             7:   for_each = var.logging

          Cannot use a bool value in for_each. An iterable collection is required.
references: ['https://opentofu.org/docs/language/expressions/dynamic-blocks/']
