format: 1
title: --source cannot be combined with the unit's own source
unmarked: true
match:
  - message: parameter (is set to .{0,300}|was passed in), but the source URL in the module at|Unable to obtain
      the module path from the source URL
causes:
  - id: double-slash
    confidence: likely
    title: The unit's `source` has no `//` between the repository and the module's path
    explanation: To use a local copy, Terragrunt swaps the part before the double slash and keeps the rest.
    fixes:
      - description: Write the source as REPOSITORY//PATH?ref=TAG, and point --source at the repository's root.
    examples:
      - log: |
          10:00:00.000 ERROR  The --source parameter is set to '../modules', but the source URL in the module at 'app' is invalid: 'git::https://git.example.com/queue.git'.
          10:00:00.000 ERROR  Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
