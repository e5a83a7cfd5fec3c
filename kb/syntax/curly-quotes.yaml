format: 1
title: Typographic quotes in place of straight ones
match:
  - hcl.error: .+
    syntax.fault: curly-quotes
  - message: Curly quotes"? are not valid
unmarked: true
causes:
  - id: pasted
    confidence: confirmed
    title: This line has curly quotes where HCL needs straight ones
    explanation: >-
      Chat tools, word processors and blogs turn `"` into `“` and `”`. They look alike, but do not start or end
      a string.
    fixes:
      - description: Replace them with straight double quotes.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = “nightly”
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = "nightly"
            }
      - log: |
          Error: Invalid character

            on main.tf line 1:
             1: variable “zone” {

          "Curly quotes" are not valid here. These can sometimes be inadvertently
          introduced when sharing code via documents or discussion forums.
references:
  - https://opentofu.org/docs/language/expressions/strings/
