format: 1
title: An ephemeral value is used where it would be stored
match:
  - summary: ^Invalid use of ephemeral value
  - summary: ^Ephemeral value (not allowed|used in non-ephemeral context)
  - summary: ^(Output|Variable) does not allow ephemeral value
  - message: Ephemeral values are not valid for|not declared as (returning|accepting) (an )?ephemeral value
unmarked: true
causes:
  - id: would-be-stored
    confidence: confirmed
    title: An ephemeral value is used where it would be saved in the plan or state
    explanation: >-
      Anything derived from an ephemeral variable or resource may go only to a write-only argument, a provider or
      provisioner block, or a variable or child module output that is itself ephemeral.
    fixes:
      - description: >-
          Use the write-only form of the argument (usually `NAME_wo`, with `NAME_wo_version`), or add `ephemeral = true`
          to the module's variable or output.
      - description: If the value has to be stored, make its source `sensitive` instead of ephemeral.
    examples:
      - log: |
          Error: Invalid use of ephemeral value

            with terraform_data.web,
            on main.tf line 5, in resource "terraform_data" "web":
             5: resource "terraform_data" "web" { input = var.token }

          Ephemeral values are not valid for "input", because it is not a write-only
          attribute and must be persisted to state.
      - log: |
          Error: Ephemeral value not allowed

            on main.tf line 5, in output "t":
             5: output "t" { value = var.token }

          This output value is not declared as returning an ephemeral value, so it
          cannot be set to a result derived from an ephemeral value.
      - log: |
          Error: Variable does not allow ephemeral value

          The value used for the variable "token" is ephemeral, but it is not configured to allow one.
references:
  - https://opentofu.org/docs/language/ephemerality/
  - https://opentofu.org/docs/language/ephemerality/write-only-attributes/
