format: 1
title: Terraform 0.11 cannot parse the file
match:
  - message: 'Unknown token: \d+:\d+ \w+ ?(?P<token>[\w.-]+)?'
  - message: 'At \d+:\d+: (illegal char|expected: IDENT|nested object expected|literal not terminated|heredoc
      not terminated|error parsing list|unexpected token while parsing list)'
  - message: object expected closing RBRACE|key '[^']+' expected start of object
  - message: 'Error (reading|loading) .*parse error at \d+:\d+: expected'
unless:
  message: \.terraformrc|terraform\.rc|\.tfrc|CLI config|failed to parse (policy|ACL)|parsing jobspec
  provider: vault|nomad|consul
unmarked: true
causes:
  - id: unclosed
    when:
      message: 'not terminated|closing RBRACE got: EOF'
    confidence: likely
    title: A brace, quote or heredoc is not closed
    explanation: >-
      This parser reports where it gave up, which can be far below the slip.
    fixes:
      - description: Close it. `tfdoctor check` often names the line.
    examples:
      - log: |
          Error: Error parsing /srv/jobs/main.tf: object expected closing RBRACE got: EOF
  - id: interpolation
    when:
      message: parse error at
    confidence: likely
    title: What is inside `${...}` is not valid for Terraform 0.11
    explanation: >-
      The line and column count from the start of the string. The text may be meant for the shell, or use 0.12
      syntax such as `for`.
    fixes:
      - description: Write `$${` to keep it as text, or run Terraform 0.12 or later.
    examples:
      - log: |
          Error: Error loading /srv/jobs/main.tf: Error reading config for null_resource[job]: parse error at 1:12: expected "}" but found ":"
  - id: values-file
    when: {message: 'Error parsing \S*\.tfvars'}
    unless: {message: 'not terminated'}
    confidence: likely
    title: The .tfvars file holds something other than `name = "value"` lines
    explanation: >-
      Terraform 0.11 and older take only quoted strings, numbers, lists and maps there. The slip may be just above the
      position given.
    fixes:
      - description: Put text in straight double quotes, start remarks with `#`, and remove references and stray words.
    examples:
      - log: |
          Error: Error parsing prod.tfvars: At 4:12: nested object expected: LBRACE got: ASSIGN
  - id: misplaced
    when:
      message: 'got: (RBRACE|RBRACK|COMMA|EOF)|nested object expected: LBRACE got: ASSIGN'
    unless:
      message: 'closing RBRACE got: EOF'
    confidence: likely
    title: A brace, bracket or `=` is missing or misplaced at or just above that position
    explanation: >-
      The parser met a name that is followed by neither `= value` nor a block.
    fixes:
      - description: >-
          Check that each block opens with `{` after its labels, that each argument has `=` and a value, and that
          the braces pair up.
    examples:
      - log: |
          Error: Error parsing /srv/jobs/main.tf: At 9:1: expected: IDENT | STRING | ASSIGN | LBRACE got: RBRACE
  - id: character
    when: {message: 'illegal char'}
    unless: {message: '\.tfvars'}
    confidence: possible
    title: Terraform 0.11 or older met a character that it does not allow outside a string
    explanation: >-
      Either it is a slip (single or curly quotes, `:` for `=`, an unquoted value, a file saved as UTF-16 or with a byte
      order mark), or the code is for 0.12 or later.
    fixes:
      - description: At that position, use straight double quotes and `=`. If it is 1:1, save the file as plain UTF-8.
      - description: If the code has bare expressions, upgrade Terraform to 0.12 or later.
        commands: ['terraform version']
    examples:
      - log: |
          Error: Error parsing /repo/main.tf: At 1:26: illegal char
  - id: newer-syntax
    unless:
      message: 'not terminated|closing RBRACE got: EOF|parse error at|illegal char|Error parsing \S*\.tfvars'
    confidence: likely
    title: Terraform 0.11 or older is reading code written for 0.12 or later
    explanation: >-
      Only the old parser words an error this way. It knows no bare expressions[[ such as `{token}`]], types or
      `for`, so an old binary is first on the PATH, or a module has moved on to a newer release. If the code
      is meant for 0.11, look at that place for a missing `=`, or missing, single or curly quotes.
    fixes:
      - description: See which release runs, and switch to 0.12 or later (whatever the code requires).
        commands:
          - terraform version
      - description: To stay on 0.11, pin the module to a version made for it, and quote each expression, as in
          `"${var.name}"`.
    examples:
      - log: |
          Error: Error parsing /srv/jobs/main.tf: At 2:11: Unknown token: 2:11 IDENT var.schedule
        says:
          - var.schedule
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/configuration/syntax.html.md
  - https://github.com/hashicorp/hcl/blob/main/hclsyntax/spec.md
examples:
  - log: |
      Error: error writing to Vault: Error making API request. Code: 400. Errors: * failed to parse policy: At 2:18: illegal char
    cause: null
