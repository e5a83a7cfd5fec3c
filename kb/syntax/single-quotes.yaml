format: 1
title: A string in single quotes
match:
  - hcl.error: .+
    syntax.fault: single-quotes
  - message: Single quotes are not valid
unmarked: true
causes:
  - id: not-a-string
    confidence: confirmed
    title: HCL strings take double quotes, never single ones
    explanation: >-
      That holds inside `${...}` too, where double quotes need no escaping: `"${lookup(var.sizes, "web")}"`.
    fixes:
      - description: Write the string in double quotes.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = 'nightly'
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = "nightly"
            }
      - log: |
          Error: Invalid character

          Single quotes are not valid. Use double quotes (") to enclose strings.
references:
  - https://opentofu.org/docs/language/expressions/strings/
