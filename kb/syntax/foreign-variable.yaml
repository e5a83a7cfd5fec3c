format: 1
title: Another language's ${...} or %{...} inside a string
match:
  - hcl.error: .+
unmarked: true
causes:
  - id: unescaped
    when:
      syntax.fault: foreign-variable
    confidence: confirmed
    title: '`{syntax.text}` is meant for the shell or another program, but is read as an interpolation'
    explanation: >-
      Every `${` in a string or heredoc starts an HCL expression. A backslash does not escape it; a second dollar
      sign does, and `$${` comes out as `${`.
    fixes:
      - description: Start it with `$${`.
        edit: mend-syntax
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = <<-EOT
                cd ${WORKDIR:-/srv}
              EOT
            }
        line: 3
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = <<-EOT
                cd $${WORKDIR:-/srv}
              EOT
            }
      - log: |
          Error: Extra characters after interpolation expression

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = "home/${aws:username}/*"

          Template interpolation doesn't expect a colon at this location.
        says:
          - ${aws:username}
  - id: percent
    when:
      syntax.fault: foreign-percent
    confidence: confirmed
    title: '`%{` starts a template directive, but here it is meant as text'
    explanation: >-
      Only `if`, `else`, `endif`, `for` and `endfor` may follow it. curl formats, Apache log formats and Grok
      patterns all need it escaped.
    fixes:
      - description: Write `%%{`, which comes out as `%{`.
        edit: mend-syntax
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = "curl -w %{http_code}"
            }
        fixed:
          main.tf: |
            resource "terraform_data" "job" {
              input = "curl -w %%{http_code}"
            }
references:
  - https://opentofu.org/docs/language/expressions/strings/
