format: 1
title: A line that is neither an argument nor a block
match:
  hcl.error: .+
unmarked: true
causes:
  - id: colon
    when:
      syntax.fault: colon-for-equals
    confidence: confirmed
    title: An argument is set with `=`, not `:`
    explanation: >-
      A colon works only between a key and its value inside an object.
    fixes:
      - description: Write `name = value`.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input: 1
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
            }
  - id: dotted-name
    when:
      syntax.fault: dotted-name
    confidence: confirmed
    title: An argument's name cannot hold dots or an index
    explanation: >-
      Part of a value cannot be set on its own, and a reference cannot stand on the left of `=`.
    fixes:
      - description: Set the whole value, as in `tags = { Name = "web" }`, or write the nested block.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input.name = 1
            }
  - id: equals-after-label
    when:
      syntax.fault: equals-after-label
    confidence: confirmed
    title: A block with labels takes no `=` before its brace
    explanation: >-
      Terraform 0.11 let it pass.
    fixes:
      - description: Remove the equals sign.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            variable "zone" = {
            }
        fixed:
          main.tf: |
            variable "zone" {
            }
  - id: no-value
    when:
      syntax.fault: missing-value
    confidence: confirmed
    title: Nothing follows the `=` on line {syntax.line}
    explanation: >-
      A value must start on the same line as its name.
    fixes:
      - description: Add the value, or `null` to leave it unset. Move an opening `[` or `{` up to this line.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input =
            }
references:
  - https://opentofu.org/docs/language/syntax/configuration/
