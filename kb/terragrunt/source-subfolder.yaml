format: 1
title: The folder after // is not in the unit's source
unmarked: true
match:
  message: Working dir (?P<folder>\S+) from source (?P<origin>\S+) does not exist
causes:
  - id: missing
    confidence: confirmed
    title: '`{folder}` does not exist in {origin}'
    explanation: The part of `source` after `//` is a path inside what was downloaded, at the `ref` given.
    fixes:
      - description: Correct the path or the ref.
      - description: >-
          If the folder is new, fetch the source afresh.
          That empties the cached folder, so first save any local state file in it.
        safety: destructive
        commands:
          - terragrunt init --source-update
    examples:
      - log: |
          10:15:02.310 ERROR  Working dir app from source file:///modules does not exist
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
