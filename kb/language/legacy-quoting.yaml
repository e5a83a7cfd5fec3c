format: 1
title: Quoting that only Terraform 0.11 needed
match:
  - summary: ^Interpolation-only expressions are deprecated
  - summary: ^Quoted (references|keywords) are deprecated
causes:
  - id: interpolation
    when: {summary: ^Interpolation-only}
    confidence: confirmed
    title: '`"${...}"` around a whole expression is no longer needed'
    explanation: It is harmless, and not the reason for any failure in this run.
    fixes:
      - description: Remove the wrapper; from 0.14 on, the formatter does it for you.
        commands: ['{tool} fmt -recursive']
    examples:
      - log: |
          Warning: Interpolation-only expressions are deprecated

            on main.tf line 2, in output "b":
             2: output "b" { value = "${var.a}" }

          Terraform 0.11 and earlier required all non-constant expressions to be
          provided via interpolation syntax, but this pattern is now deprecated. To
          silence this warning, remove the "${ sequence from the start and the }"
          sequence from the end of this expression, leaving just the inner expression.

          Template interpolation syntax is still used to construct strings from
          expressions when the template includes multiple interpolation sequences or a
          mixture of literal strings and interpolations. This deprecation applies only
          to templates that consist entirely of a single interpolation sequence.
  - id: quoted
    confidence: confirmed
    title: References and keywords are written without quotes since 0.12
    explanation: >-
      This applies to `depends_on`, `ignore_changes`, `provider`, `when` and `on_failure`. It is only a warning.
    fixes:
      - description: Remove the quotes, as in `depends_on = [TYPE.NAME]` and `when = destroy`.
    examples:
      - log: |
          Warning: Quoted references are deprecated

            on main.tf line 2, in resource "terraform_data" "web":
             2: resource "terraform_data" "web" { depends_on = ["terraform_data.net"] }

          In this context, references are expected literally rather than in quotes.
          Terraform 0.11 and earlier required quotes, but quoted references are now
          deprecated and will be removed in a future version of Terraform. Remove the
          quotes surrounding this reference to silence this warning.
references: ['https://opentofu.org/docs/language/expressions/strings/']
