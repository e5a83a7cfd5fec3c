format: 1
title: ${...} outside a string
match:
  hcl.error: .+
  syntax.fault: bare-interpolation
causes:
  - id: outside-quotes
    confidence: confirmed
    title: '`{syntax.text}` is outside quotes, where `${` means nothing'
    explanation: >-
      Write an expression bare, as in `var.name`, also inside another `${...}`. A name cannot be built from parts: to choose by a value, index
      a map, as in `local.sizes[var.env]`.
    fixes:
      - description: Drop the `${` and `}`, or put the whole value in double quotes.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = ${path.module}
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = path.module
            }
      - log: |
          Error: Invalid character

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = local.${var.env}_size

          This character is not used within the language.
references:
  - https://opentofu.org/docs/language/expressions/strings/
