format: 1
title: A map key with dots is not quoted
match:
  summary: ^Ambiguous attribute key
unmarked: true
causes:
  - id: unquoted
    confidence: confirmed
    title: A key with dots must be in quotes or parentheses
    explanation: Without them it could be either text or a reference.
    fixes:
      - description: Write `"a.b" = ...` for literal text, or `(var.name) = ...` to use a value as the key.
    examples:
      - log: |
          Error: Ambiguous attribute key

            on main.tf line 7, in locals:
             7:   var.team = "owner"

          If this expression is intended to be a reference, wrap it in parentheses. If
          it's instead intended as a literal name containing periods, wrap it in quotes
          to create a string literal.
references: ['https://opentofu.org/docs/language/expressions/types/']
