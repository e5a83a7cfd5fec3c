format: 1
title: Two generate blocks share a name
unmarked: true
match:
  message: 'Detected generate blocks with the same name: \[?(?P<name>[^\]]*)'
causes:
  - id: duplicate
    confidence: confirmed
    title: More than one `generate` block is named `{name}`
    explanation: Labels must be unique, even when the blocks write different files.
    fixes:
      - description: Rename or remove one; look in the included files as well as the unit's own.
    examples:
      - log: |
          10:15:02.310 ERROR  Detected generate blocks with the same name: [provider]
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
