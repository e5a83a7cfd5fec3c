format: 1
title: An output holds a sensitive value but is not marked
unmarked: true
match:
  - message: Output refers to sensitive values
  - message: any root module output containing sensitive data be explicitly marked
causes:
  - id: not-marked
    confidence: confirmed
    title: The output[[ `{block_name}`]] is built from a secret, but is not marked sensitive
    explanation: >-
      Anything derived from a sensitive variable or attribute is sensitive, and so is a whole resource or module with
      one such attribute. A provider upgrade can mark more attributes.
    fixes:
      - description: >-
          Add `sensitive = true` to the output. `{tool} output -raw {block_name|NAME}` still prints it, and it is in the
          state either way.
        edit: mark-sensitive
        safety: safe
      - description: >-
          Or output only the attributes that are not secret. Keep `nonsensitive()` for a value that you know is
          harmless.
    examples:
      - log: |
          Error: Output refers to sensitive values

            on main.tf line 1:
             1: output "dsn" { value = sensitive("x") }

          To reduce the risk of accidentally exporting sensitive data that was intended
          to be only internal, Terraform requires that any root module output
          containing sensitive data be explicitly marked as sensitive, to confirm your
          intent.

          If you do intend to export this data, annotate the output value as sensitive
          by adding the following argument:
              sensitive = true
      - files:
          main.tf: |
            output "dsn" {
              value = "db://${var.password}"
            }
            variable "password" {
              default   = "x"
              sensitive = true
            }
        fixed:
          main.tf: |
            output "dsn" {
              value     = "db://${var.password}"
              sensitive = true
            }
            variable "password" {
              default   = "x"
              sensitive = true
            }
references:
  - https://opentofu.org/docs/language/values/outputs/
  - https://opentofu.org/docs/language/functions/nonsensitive/
