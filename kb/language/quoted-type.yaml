format: 1
title: A variable's type is in quotes
unmarked: true
match:
  - summary: ^Invalid quoted type constraints
  - message: Quoted type constraints are deprecated
  - message: required type constraints to be given in quotes
  - summary: ^Invalid legacy variable type hint
capture: ['quotes around "(?P<container>list|map)"']
causes:
  - id: quoted
    confidence: confirmed
    title: The type is in quotes, as Terraform 0.11 wrote it
    explanation: >-
      Since 0.12 a type is a bare expression, and 0.15 made the quotes an error. `"list"` becomes `list(string)` and
      `"map"` becomes `map(string)`, or `any` inside if the elements are not strings.
    fixes:
      - description: Remove the quotes, as in `type = string`.
        unless: {container: .+}
        edit: unquote-type
        safety: safe
      - description: Write `type = {container}(string)`, without quotes.
        when: {container: .+}
        edit: unquote-type
        safety: safe
      - description: If it is in a module that you download, upgrade that module's version and run init again.
        when: {file: .*\.terraform.*}
    examples:
      - log: |
          Error: Invalid quoted type constraints

            on main.tf line 1, in variable "zone":
             1: variable "zone" { type = "string" }

          Terraform 0.11 and earlier required type constraints to be given in quotes,
          but that form is now deprecated and will be removed in a future version of
          Terraform. Remove the quotes around "string".
        files:
          main.tf: |
            variable "zone" { type = "string" }
        fixed:
          main.tf: |
            variable "zone" { type = string }
      - log: |
          Warning: Quoted type constraints are deprecated

            on main.tf line 1, in variable "zone":
             1: variable "zone" { type = "string" }

          Terraform 0.11 and earlier required type constraints to be given in quotes,
          but that form is now deprecated and will be removed in a future version of
          Terraform. To silence this warning, remove the quotes around "string".
      - files:
          main.tf: |
            variable "tags" {
              type = "map"
            }
        says: [type = map(string)]
        fixed:
          main.tf: |
            variable "tags" {
              type = map(string)
            }
      - log: |
          Error: Invalid legacy variable type hint

          To provide a full type expression, remove the surrounding quotes and give the type expression directly.
references: ['https://opentofu.org/docs/language/expressions/type-constraints/']
