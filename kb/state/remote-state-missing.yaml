format: 1
title: terraform_remote_state finds no state
unmarked: true
match:
  - message: Unable to find remote state
  - message: No stored state was found for the given workspace
causes:
  - id: nothing-stored
    confidence: likely
    title: No state is stored where terraform_remote_state is looking
    explanation: >-
      The other configuration has not been applied yet, or the key, prefix or path differs from its backend. The
      data source reads the default workspace unless `workspace` is set.
    fixes:
      - description: >-
          Apply the other configuration first, and copy `config` from its backend block. Set `workspace` if it uses
          one.
    examples:
      - log: |
          Error: Unable to find remote state

          No stored state was found for the given workspace in the given backend.
references:
  - https://opentofu.org/docs/language/state/remote-state-data/
