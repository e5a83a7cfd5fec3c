format: 1
title: A precondition, postcondition or check fails
match:
  - summary: ^(Resource|Module output value|Output value) (?P<rule>precondition|postcondition) failed
  - summary: ^Check block assertion (failed|known after apply)
causes:
  - id: precondition
    when: {rule: precondition}
    confidence: confirmed
    title: A precondition written in this module is not met
    explanation: >-
      The message is the module author's, not a provider's. It stops this block before anything is changed[[, and here
      {expression.subject} is {expression.subject_is}]].
    fixes:
      - description: >-
          Change the inputs so that the quoted `condition` is true, or update the rule if it no longer applies.
    examples:
      - log: |
          Error: Resource precondition failed

            on main.tf line 5, in resource "terraform_data" "web":
             5:   condition = var.size > 1
              ├────────────────
              │ var.size is 1

          Needs two nodes.
        says: [var.size is 1]
  - id: postcondition
    when: {rule: postcondition}
    confidence: confirmed
    title: The object does not meet a postcondition written in this module
    explanation: >-
      It is tested after the object is planned, read or changed, and nothing is rolled back. Whatever depends on it was
      skipped.
    fixes:
      - description: Correct the object or the lookup so that the quoted `condition` is true, then run again.
    examples:
      - log: |
          Error: Resource postcondition failed

            on main.tf line 5, in resource "terraform_data" "web":
             5:   condition = self.input > 1
              ├────────────────
              │ self.input is 1

          Needs two nodes.
  - id: check
    confidence: confirmed
    title: An assertion in a `check` block is false, or cannot be decided yet
    explanation: 'Checks only warn: they never stop a plan or an apply.'
    fixes:
      - description: Look into the quoted condition. To make it block the run, move it to a `precondition`.
    examples:
      - log: |
          Warning: Check block assertion failed

            on main.tf line 4, in check "size":
             4:   condition = var.size > 1
              ├────────────────
              │ var.size is 1

          Needs two nodes.
references:
  - https://opentofu.org/docs/language/expressions/custom-conditions/
  - https://opentofu.org/docs/language/checks/
