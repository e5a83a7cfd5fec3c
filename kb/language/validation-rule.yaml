format: 1
title: A validation or condition block is itself invalid
match:
  - message: error message must be at least one full
  - message: The condition for variable "(?P<name>[^"]+)" (can only refer to the variable itself|must refer to var)
  - message: condition expression must refer to at least one object
  - summary: ^Error message refers to (sensitive|ephemeral) values
unmarked: true
causes:
  - id: sentence
    when: {message: at least one full}
    confidence: confirmed
    title: This release requires `error_message` to be a full sentence
    explanation: >-
      Before Terraform 1.2 it had to be a literal that starts with a capital letter and ends with a period or question
      mark. The module was written for a later release.
    fixes:
      - description: Upgrade to Terraform 1.2 or later, or capitalise the message and end it with a period.
        before: {terraform: '1.2'}
    examples:
      - log: |
          Error: Invalid validation error message

            on main.tf line 5, in variable "min":
             5:   error_message = "too small"

          Validation error message must be at least one full English sentence starting
          with an uppercase letter and ending with a period or question mark.
  - id: other-values
    when: {message: can only refer to the variable itself}
    confidence: confirmed
    title: Before 1.9, a validation rule can read only its own variable
    explanation: Terraform 1.9 and OpenTofu 1.9 let it refer to other variables, locals and data sources.
    fixes:
      - description: Upgrade to 1.9 or later.
        before: {terraform: '1.9'}
      - description: >-
          Or move the test to a `precondition`. If the rule was copied from another variable, correct the name to
          `var.{name}`.
    examples:
      - log: |
          Error: Invalid reference in variable validation

            on main.tf line 5, in variable "min":
             5:   condition = var.min <= var.max

          The condition for variable "min" can only refer to the variable itself, using
          var.min.
  - id: secret-in-message
    when: {message: refers to (sensitive|ephemeral) values}
    confidence: confirmed
    title: The `error_message` includes a secret value
    explanation: The condition failed, and its message cannot be shown.
    fixes:
      - description: Leave the value out of the message, then run again to see it.
    examples:
      - log: |
          Error: Error message refers to sensitive values

            on main.tf line 7, in variable "password":
             7:   error_message = "Bad ${var.password}."

          The error expression used to explain this condition refers to sensitive
          values.
  - id: constant
    confidence: confirmed
    title: The condition does not refer to the value that it should check
    explanation: A constant such as `false` is rejected, and a variable's rule must mention that variable.
    fixes:
      - description: Put the test itself in `condition`, instead of in a `count` around it.
    examples:
      - log: |
          Error: Invalid precondition expression

            on main.tf line 4, in resource "terraform_data" "web":
             4:   condition = false

          The condition expression must refer to at least one object from elsewhere in
          the configuration, or else its result would not be checking anything.
references: ['https://opentofu.org/docs/language/expressions/custom-conditions/']
