format: 1
title: A block, bracket, string or comment that is never closed
match:
  hcl.error: .+
unmarked: true
causes:
  - id: block
    when:
      syntax.fault: unclosed-block
    confidence: confirmed
    title: A closing brace is missing; by the indentation, that of line {syntax.line}
    explanation: >-
      `{syntax.text}` is left open, so each later `}` closes the wrong thing and the error can show far from here.
    fixes:
      - description: Add the `}` where the lines under it end.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              lifecycle {
                ignore_changes = [input]
            }
        line: 1
        says:
          - line 2
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              lifecycle {
                ignore_changes = [input]
              }
            }
  - id: bracket
    when:
      syntax.fault: unclosed-bracket
    confidence: confirmed
    title: A bracket or parenthesis on line {syntax.line} is never closed
    explanation: >-
      The lines after `{syntax.text}` are read as more of the same list or call. No comma is missing.
    fixes:
      - description: Add the closing `)` or `]`.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = max(1, 2
            }
        line: 3
  - id: string
    when:
      syntax.fault: unclosed-string
    confidence: confirmed
    title: A quoted string on line {syntax.line} does not end on that line
    explanation: >-
      Either its closing quote is missing or escaped by a backslash, or the text runs over several lines, which
      quotes do not allow.
    fixes:
      - description: Close the string. For several lines, use `\n` or a heredoc (`<<-EOT` ... `EOT`).
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = "nightly
            }
  - id: interpolation
    when:
      syntax.fault: unclosed-interpolation
    confidence: confirmed
    title: A `${` on line {syntax.line} has no closing brace
    explanation: >-
      The quote that should end the string starts a new one inside the interpolation, so the errors run on into
      later lines.
    fixes:
      - description: Add the `}` after the expression.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = "${path.module"
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = "${path.module}"
            }
  - id: heredoc
    when:
      syntax.fault: unclosed-heredoc
    confidence: confirmed
    title: The heredoc that starts on line {syntax.line} never ends
    explanation: >-
      Its closing word must match the opening one and be alone on its line: a `)` or `,` goes on the next line.
    fixes:
      - description: Put the closing word on a line of its own.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = trimspace(<<EOT
            nightly
            EOT)
            }
  - id: heredoc-opening
    when:
      syntax.fault: heredoc-opening
    confidence: confirmed
    title: Something follows the heredoc's opening word on line {syntax.line}
    explanation: >-
      Even a space there stops `<<` from starting a heredoc, so its text is read as HCL.
    fixes:
      - description: End the line right after the word.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = <<EOT # the job
            run nightly
            EOT
            }
        log: |
          Error: Invalid expression

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = <<EOT # the job

          Expected the start of an expression, but found an invalid expression token.
  - id: comment
    when:
      syntax.fault: unclosed-comment
    confidence: confirmed
    title: The comment that starts on line {syntax.line} has no `*/`
    explanation: >-
      Comments do not nest, and `/*` outside a string always starts one.
    fixes:
      - description: Close it with `*/`, or use `#` on each line.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              /* input = 1
            }
  - id: extra
    when:
      syntax.fault: extra-bracket
    confidence: confirmed
    title: '`{syntax.text}` on line {syntax.line} closes nothing'
    explanation: >-
      Either it is one too many, or an earlier one closed the block too soon.
    fixes:
      - description: Remove it, or restore the opening bracket that it belongs to.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
            }
            }
        line: 4
references:
  - https://opentofu.org/docs/language/syntax/configuration/
  - https://opentofu.org/docs/language/expressions/strings/
