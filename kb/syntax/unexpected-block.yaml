format: 1
title: A block where only arguments can be
rank: family
match:
  message: Unexpected "(?P<name>[\w-]+)" block.*Blocks are not allowed here
follows:
  - entry: syntax/(unclosed|invalid)
    same:
      - file
unmarked: true
causes:
  - id: unclosed
    when:
      syntax.fault: unclosed-block
    confidence: confirmed
    title: A closing brace is missing above, so `{name}` is read as part of the block before it
    explanation: >-
      By the indentation, `{syntax.text}` on line {syntax.line} is left open.
    fixes:
      - description: Add the `}` where the lines under it end.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            locals {
              zone = "a"

            output "zone" {
              value = local.zone
            }
        log: |
          Error: Unexpected "output" block

            on main.tf line 4, in locals:
             4: output "zone" {

          Blocks are not allowed here.
  - id: misplaced
    when:
      name: resource|data|module|variable|output|locals|provider|terraform
    unless:
      syntax.fault: unclosed-block
    confidence: likely
    title: The `{name}` block is inside something that holds only values
    explanation: >-
      It belongs at the top level of a .tf file. If it looks as if it is there, a `}` above it is missing.
    fixes:
      - description: Close the block above it, or move it out.
    examples:
      - log: |
          Error: Unexpected "output" block

            on locals.tf line 4:
             4: output "zone" {

          Blocks are not allowed here.
  - id: needs-equals
    unless:
      name: resource|data|module|variable|output|locals|provider|terraform
    confidence: likely
    title: '`{name}` is written as a block where only `name = value` is allowed'
    explanation: >-
      `locals`, `required_providers` and .tfvars files hold values, never blocks. Terraform 0.11 took either form.
    fixes:
      - description: The line is in a downloaded module that was written for Terraform 0.11. Upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: Write `{name} = {`, and the same for the maps inside it.
        edit: block-to-argument
        with: {name: '{name}'}
    examples:
      - log: |
          Error: Unexpected "labels" block

            on prod.tfvars line 1:
             1: labels {

          Blocks are not allowed here.
references:
  - https://opentofu.org/docs/language/syntax/configuration/
