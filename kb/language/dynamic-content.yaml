format: 1
title: A dynamic block lacks its one content block
match:
  - message: (Missing|Extraneous) dynamic content block
  - message: Invalid dynamic iterator name
unmarked: true
causes:
  - id: malformed
    confidence: confirmed
    title: A `dynamic` block holds only `for_each`, an optional `iterator`, and one `content` block
    explanation: >-
      The arguments of the generated block go inside `content`, and `iterator` is a bare name with no quotes or dots.
    fixes:
      - description: Give it this shape.
        hcl: |
          dynamic "{code.label|NAME}" {
            for_each = {code.for_each|COLLECTION}
            content {
              ARGUMENT = {code.label|NAME}.value
            }
          }
    examples:
      - log: |
          Error: Missing dynamic content block

            on main.tf line 7, in resource "aws_security_group" "web":
             7:   dynamic "ingress" {

          A dynamic block must have a nested block of type "content" to describe the
          body of each generated block.
      - log: |
          Error: Invalid dynamic iterator name

          Dynamic iterator must be a single variable name.
references: ['https://opentofu.org/docs/language/expressions/dynamic-blocks/']
