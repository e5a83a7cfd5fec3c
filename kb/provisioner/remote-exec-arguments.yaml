format: 1
title: A provisioner has no usable command
unmarked: true
match:
  - message: Cannot set both 'source' and 'content'|Must provide one of 'source' or 'content'|source and content cannot both be null
  - message:
      any:
        - Invalid local-exec provisioner command
        - command must be a non-empty string
        - invalid (null|empty) string in '(inline|scripts?)'
  - message: local-exec provisioner missing 'command'
causes:
  - id: empty
    when:
      message: Invalid local-exec provisioner command|command must be a non-empty string|invalid (null|empty) string
        in '(inline|scripts?)'|missing 'command'
    confidence: likely
    title: The provisioner's command, or one item of `inline`, is empty or null
    explanation: A conditional or an unset variable produced it.
    fixes:
      - description: >-
          Use a harmless command such as "true" for that case, wrap the list in compact(), or turn the resource
          off with `count`.
    references:
      - https://github.com/hashicorp/terraform/issues/3254
    examples:
      - log: |
          Error: Invalid local-exec provisioner command

          The command must be a non-empty string.
      - log: |
          Error: local-exec provisioner missing 'command'
  - id: file-input
    when:
      message: '''source'' (and|or) ''content''|source and content cannot'
    confidence: confirmed
    title: The file provisioner needs exactly one of `source` and `content`
    explanation: >-
      `source` is a local path and `content` is the text itself. An empty or null value counts as missing.
    fixes:
      - description: Set one of them, and check that its expression has a value.
    examples:
      - log: |
          Error: file provisioner error

          Must provide one of 'source' or 'content'
  - id: several
    match:
      message: Only one of "inline", "script", or "scripts" must be set
    confidence: confirmed
    title: remote-exec takes exactly one of `inline`, `script` and `scripts`
    explanation: They cannot be combined in one block.
    fixes:
      - description: Use one provisioner block for each; they run in order.
    examples:
      - log: |
          Error: Invalid remote-exec provisioner configuration

          Only one of "inline", "script", or "scripts" must be set
references:
  - https://opentofu.org/docs/language/resources/provisioners/remote-exec/
  - https://opentofu.org/docs/language/resources/provisioners/local-exec/
