format: 1
title: The state could not be copied to the new backend
rank: fallback
unmarked: true
match:
  - message: Error copying state from|Error migrating the workspace
  - message: Error migrating the environment
place:
  block: backend
causes:
  - id: destination
    confidence: possible
    title: init could not copy the state to the new backend
    explanation: >-
      The source is unchanged. Usually the credentials can read the destination but not write or lock it; the
      rest of the message says.
    fixes:
      - description: >-
          Mend that and run `init -migrate-state` again.
      - description: >-
          Or copy by hand: `state pull` with the old backend, then `init -reconfigure` and `state push`, once you have
          checked that the destination holds no state of its own. The push overwrites the stored state.
        safety: destructive
    examples:
      - log: |
          Error: Error copying state from the previous "local" backend to the newly configured "s3" backend:
              failed to upload state: unexpected EOF
      - log: |
          Error migrating the environment "staging" from "local" to "s3":
references:
  - https://opentofu.org/docs/cli/commands/init/
