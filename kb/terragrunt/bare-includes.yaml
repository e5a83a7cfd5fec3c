format: 1
title: Several include blocks have no label
unmarked: true
match:
  message: Multiple bare include blocks
causes:
  - id: unlabelled
    confidence: confirmed
    title: More than one `include` block has no label
    explanation: Terragrunt tells includes apart by their labels.
    fixes:
      - description: >-
          Label each one, such as `include "root"`, and write that label in references: `include.root.locals`.
    examples:
      - log: |
          10:15:02.310 ERROR  Multiple bare include blocks (include blocks without label) is not supported.
references:
  - https://docs.terragrunt.com/migrate/bare-include/
