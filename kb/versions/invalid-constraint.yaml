format: 1
title: A version constraint that cannot be read
match:
  - message: does not use correct version constraint syntax
  - message: Invalid (provider )?version constraint.*(string value is required|must be specified as a string)
  - message:
      any:
        - 'Malformed constraint:'
        - Incorrect version constraint syntax
        - has (an )?invalid version constraint
        - invalid (provider )?version constraint \\?"
causes:
  - id: entry-without-name
    when: {source: '^source ?='}
    confidence: confirmed
    title: >-
      `source` stands directly in `required_providers`, where it is read as a provider named source
    explanation: Each provider needs an entry of its own around its `source` and `version`.
    fixes:
      - description: Write `NAME = { source = "NAMESPACE/NAME", version = "..." }`.
    examples:
      - log: |
          Error: Invalid version constraint

            on main.tf line 3, in terraform:
             3:     source = "hashicorp/null"

          This string does not use correct version constraint syntax.
  - id: notation
    confidence: confirmed
    title: The version constraint[[ `{constraint.text}`]] is not in Terraform's notation
    explanation: >-
      It is a quoted string of comparisons (`=`, `!=`, `>`, `>=`, `<`, `<=`, `~>`) joined by commas. There is
      no `==`, `=>`, `^`, `*`, `x`, `||` or `latest`, and a git ref belongs in the source. A provider's
      constraint takes no `v` either, and cannot come from a variable.
    fixes:
      - description: Write `{respelling.meant}`.
        when: {respelling.subject: constraint}
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
      - description: >-
          Write `"1.2.0"` or `"= 1.2.0"` for one release, `"~> 1.2"` for any 1.x from 1.2, `"~> 1.2.0"` for any 1.2.x,
          or `">= 1.2, < 2.0"`.
      - description: >-
          The constraint is in a downloaded module: move to a release of that module that mends it, or pin the previous
          one.
        when: {message: '\.terraform[/\\]modules'}
      - description: >-
          The constraint is in a downloaded module: move to a release of that module that mends it, or pin the previous
          one.
        when: {file: '.*\.terraform[/\\]modules.*'}
        unless: {message: '\.terraform[/\\]modules'}
    examples:
      - log: |
          Error: Invalid version constraint

          Incorrect version constraint syntax: invalid constraint operator "=>"; did you mean ">="?.
      - log: |
          Error: Invalid version constraint

          Module "queue" (declared at .terraform/modules/shop/main.tf line 3) has invalid version constraint "^2.1": Malformed constraint: ^2.1.
        says: ['downloaded module']
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = {
                  source  = "hashicorp/random"
                  version = "^3.6"
                }
              }
            }
        line: 5
        says:
          - ^3.6
      - log: |
          Error: Invalid version constraint

          Version must be specified as a string.
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = { version = "v3.6.0" }
              }
            }
        fixed:
          main.tf: |
            terraform {
              required_providers {
                random = { version = "3.6.0" }
              }
            }
references:
  - https://opentofu.org/docs/language/expressions/version-constraints/
