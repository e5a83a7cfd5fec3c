format: 1
title: A setting of the language is given the wrong type
rank: family
match:
  summary: ^Unsuitable value type
  message: 'Unsuitable value: (?P<reason>.{1,80}?required)'
unmarked: true
causes:
  - id: condition
    match:
      summary: ^Invalid condition result
    confidence: confirmed
    title: A `condition` must come out as true or false
    explanation: This one gave null, or a value such as the text that `regex()` matched.
    fixes:
      - description: Compare explicitly, or wrap an expression that may fail in `can()`.
    examples:
      - log: |
          Error: Invalid condition result

            on main.tf line 5, in resource "terraform_data" "web":
             5:   condition = path.module == null ? null : null
              ├────────────────
              │ path.module is "."

          Condition expression must return either true or false, not null.
  - id: flag
    when: {reason: 'a bool is required', block_type: 'variable|output|removed|resource', source: '(?P<flag>sensitive|nullable|ephemeral|const|create_before_destroy|prevent_destroy|destroy) ?='}
    confidence: confirmed
    title: '`{flag}` takes only `true` or `false`'
    explanation: >-
      Words such as "yes" and numbers are not converted.
    fixes:
      - description: Write `{respelling.meant}`.
        when: {respelling.subject: flag}
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
      - description: >-
          Write `true` or `false`, without quotes.
    examples:
      - log: |
          Error: Unsuitable value type

            on main.tf line 1, in variable "a":
             1: variable "a" { sensitive = "yes" }

          Unsuitable value: a bool is required
      - files:
          main.tf: |
            variable "token" {
              sensitive = "yes"
            }
        fixed:
          main.tf: |
            variable "token" {
              sensitive = true
            }
  - id: wrong-type
    confidence: likely
    title: 'This setting takes another type: {reason}'
    explanation: Settings such as `description`, `source`, `version` and `sensitive` take one literal string or bool.
    fixes:
      - description: Write a plain value of that type.
    examples:
      - files:
          main.tf: |
            variable "zone" {
              description = ["Where"]
            }
references:
  - https://opentofu.org/docs/language/expressions/types/
  - https://opentofu.org/docs/language/expressions/custom-conditions/
