format: 1
title: required_providers stands outside the terraform block
match:
  message: A "required_providers" block must be nested inside a "terraform" block
unmarked: true
causes:
  - id: top-level
    confidence: confirmed
    title: '`required_providers` is at the top level of the file'
    explanation: Either the `terraform` block around it is missing, or a brace above closes that block too early.
    fixes:
      - description: Write it as `terraform { required_providers { ... } }`, each brace on its own line.
    examples:
      - log: |
          Error: Invalid required_providers block

            on main.tf line 1:
             1: required_providers {

          A "required_providers" block must be nested inside a "terraform" block.
references:
  - https://opentofu.org/docs/language/providers/requirements/
