format: 1
title: A comma too many or too few
match:
  hcl.error: .+
unmarked: true
causes:
  - id: after-argument
    when:
      syntax.fault: comma-after-argument
    confidence: confirmed
    title: Arguments in a block are separated by line breaks, not commas
    explanation: >-
      Commas belong in lists, objects and function calls. Terraform 0.11 let them pass in blocks too.
    fixes:
      - description: Remove the comma, and give each argument its own line.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1,
              triggers_replace = 2,
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
              triggers_replace = 2
            }
  - id: list
    when:
      syntax.fault: missing-comma
    confidence: confirmed
    title: A comma is missing between two items of a list
    explanation: >-
      In a list, a line break does not separate items as it does in a block.
    fixes:
      - description: Add the comma after the earlier item.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = [
                "a"
                "b"
              ]
            }
        line: 4
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = [
                "a",
                "b"
              ]
            }
  - id: extra
    when:
      syntax.fault: extra-comma
    confidence: confirmed
    title: There is a comma too many on line {syntax.line}
    explanation: >-
      No item stands before it. One comma may follow each item, the last included; in an object, a line break has
      already done that job.
    fixes:
      - description: Remove that comma, or write the item that is missing before it.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            locals {
              sizes = { web = 1,, db = 2 }
            }
        fixed:
          main.tf: |
            locals {
              sizes = { web = 1, db = 2 }
            }
  - id: call
    when:
      syntax.fault: missing-argument-comma
    confidence: likely
    title: Two values stand side by side in parentheses, with no comma or operator between them
    explanation: >-
      A line break does not separate a function's arguments. Text with spaces needs double quotes.
    fixes:
      - description: Add the comma after the earlier argument.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = max(1 2)
            }
  - id: inner-quote
    when:
      syntax.fault: inner-quote
    confidence: likely
    title: A quote inside the string ends it too early
    explanation: >-
      What follows that quote is read as HCL.
    fixes:
      - description: Write inner quotes as `\"`, or use a heredoc. Build JSON with `jsonencode({...})`.
    examples:
      - log: |
          Error: Missing newline after argument

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = "echo "done" >log"

          An argument definition must end with a newline.
references:
  - https://opentofu.org/docs/language/syntax/configuration/
