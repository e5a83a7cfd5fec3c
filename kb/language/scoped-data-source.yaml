format: 1
title: A data source inside a check block is used outside it
match:
  summary: ^Reference to scoped resource
unmarked: true
causes:
  - id: scoped
    confidence: confirmed
    title: A data source declared inside a `check` block is visible only there
    explanation: It is read last, and its errors are only warnings, so nothing else may depend on it.
    fixes:
      - description: Move the data block to the top level of the module.
    examples:
      - log: |
          Error: Reference to scoped resource

            on main.tf line 8, in output "a":
             8: output "a" { value = data.terraform_remote_state.s.backend }

          The referenced data resource "terraform_remote_state" "s" is not available
          from this context.
references: ['https://opentofu.org/docs/language/checks/']
