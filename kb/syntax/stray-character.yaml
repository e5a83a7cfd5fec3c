format: 1
title: A character that HCL does not use
match:
  hcl.error: .+
unmarked: true
causes:
  - id: invisible
    when:
      syntax.fault: invisible-character
    confidence: confirmed
    title: Line {syntax.line} holds an invisible character, {syntax.character}
    explanation: >-
      No-break and zero-width spaces come with text copied from a web page or a chat. HCL does not take them for
      white space.
    fixes:
      - description: Replace it with a plain space, or retype the line.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
            }
        says:
          - U+00A0
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
            }
  - id: semicolon
    when:
      syntax.fault: semicolon
    confidence: confirmed
    title: HCL has no semicolons
    explanation: >-
      A line break ends an argument, and commas separate the items of a list.
    fixes:
      - description: Remove the semicolon.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1;
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = 1
            }
  - id: backtick
    when:
      syntax.fault: backtick
    confidence: confirmed
    title: Backticks are not HCL
    explanation: >-
      A line of three is the fence of a Markdown code block, copied along with the code. Strings take double quotes
      or a heredoc.
    fixes:
      - description: Delete the fence lines, or write the string in double quotes.
    examples:
      - files:
          main.tf: |
            ```hcl
            resource "terraform_data" "job" {
              input = 1
            }
            ```
  - id: other
    when:
      syntax.fault: stray-character
    confidence: likely
    title: '`{syntax.text}` on line {syntax.line} is outside any string'
    explanation: >-
      Text such as a path, an email address or a `$NAME` must be in double quotes. The logical operators are `&&`
      and `||`, and no line needs a `\` to continue it.
    fixes:
      - description: Quote the value, or remove the character.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = ops@corp
            }
references:
  - https://github.com/hashicorp/hcl/blob/main/hclsyntax/spec.md
