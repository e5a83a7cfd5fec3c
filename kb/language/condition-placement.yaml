format: 1
title: A condition or a check block with a part in the wrong place
match:
  - summary: ^Invalid reference in (?P<rule>precondition|postcondition)
overrides: [language/self-reference]
causes:
  - id: own-postcondition
    when: {rule: postcondition}
    confidence: confirmed
    title: 'A postcondition reads its own resource as `self`'
    explanation: >-
      By its address the resource would depend on itself.
    fixes:
      - description: >-
          Write `self` in place of the address, as in `self.id`. With `count` or `for_each` it is the one
          instance.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              lifecycle {
                postcondition {
                  condition     = terraform_data.jobs.id != ""
                  error_message = "No ID."
                }
              }
            }
  - id: own-precondition
    when: {rule: precondition}
    confidence: confirmed
    title: 'A precondition cannot read its own resource'
    explanation: >-
      It is checked before the resource is planned, so `self` is not available either.
    fixes:
      - description: >-
          Test the variable or local that the argument comes from, or make it a `postcondition` that uses `self`.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              lifecycle {
                precondition {
                  condition     = terraform_data.jobs.id != ""
                  error_message = "No ID."
                }
              }
            }
  - id: in-output
    match:
      - summary: ^Postconditions are not allowed
    confidence: confirmed
    title: 'An output takes only `precondition` blocks'
    explanation: >-
      It changes nothing, so there is no afterwards to check.
    fixes:
      - description: Make it a `precondition`, which tests the expression in `value` instead of `self`.
    examples:
      - files:
          main.tf: |
            output "name" {
              value = "jobs"
              postcondition {}
            }
  - id: no-assertion
    match:
      - summary: ^Zero assert blocks
    confidence: confirmed
    title: 'The `check` block has no `assert` block'
    explanation: >-
      A condition cannot stand directly in it.
    fixes:
      - description: >-
          Put `condition` and `error_message` in an `assert` block, or remove the check.
    examples:
      - files:
          main.tf: |
            check "up" {}
  - id: two-data-sources
    match:
      - summary: ^Multiple data resource blocks
    confidence: confirmed
    title: 'A `check` block can hold only one data source'
    explanation: >-
      That one is private to the check, and its failure is only a warning.
    fixes:
      - description: >-
          Write a check for each, or move the others to the top level.
    examples:
      - files:
          main.tf: |
            check "up" {
              data "acme_probe" "one" {}
              data "acme_probe" "two" {}
              assert {
                condition     = data.acme_probe.one.ok
                error_message = "Down."
              }
            }
references:
  - https://opentofu.org/docs/language/expressions/custom-conditions/
