format: 1
title: A backslash that starts no escape
match:
  - message: escape sequence must be followed by (four|eight) hexadecimal digits
  - hcl.error: .+
    syntax.fault: bad-escape
  - message: is not a valid escape sequence selector
unmarked: true
causes:
  - id: backslash
    confidence: confirmed
    title: A backslash in a quoted string must be doubled
    explanation: >-
      Only `\n`, `\r`, `\t`, `\"`, `\\`, `\u` and `\U` are escapes, so regular expressions and Windows paths need
      `\\`. To escape `${`, write `$${`.
    fixes:
      - description: Double the backslashes. In a path you can use forward slashes, and a heredoc takes backslashes
          as they are.
        edit: mend-syntax
    examples:
      - log: |
          Error: Invalid escape sequence

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = "^\d+$"

          The symbol "d" is not a valid escape sequence selector.
      - log: |
          Error: Invalid escape sequence

            on main.tf line 2, in resource "terraform_data" "a":
             2:   input = "C:\Users\me"

          The \U escape sequence must be followed by eight hexadecimal digits.
      - files:
          main.tf: |
            locals {
              pattern = "^\d+$"
            }
references:
  - https://opentofu.org/docs/language/expressions/strings/
