format: 1
title: HCP Terraform refuses a new version of the state
overrides:
  - kubernetes/unauthorized
causes:
  - id: newer-state
    match:
      message: Error uploading state.{0,60}(Conflict|Precondition Failed)
    confidence: likely
    title: The workspace already holds a newer or unrelated state, or this run does not hold its lock
    explanation: >-
      It accepts only a higher serial of the same lineage, from whoever locked it. -lock=false, a forced unlock
      or a second run breaks that.
    fixes:
      - description: >-
          Keep errored.tfstate, and compare its `serial` and `lineage` with the stored state. Run again with locking
          on.
        commands:
          - '{tool} state pull'
    examples:
      - log: |
          Error: Error uploading state: Precondition Failed
  - id: no-write
    match:
      message: Error uploading state.{0,40}(resource not found|unauthorized|forbidden)
    confidence: likely
    title: The API token may not write the state of this workspace
    explanation: It has expired, or its team may only read or plan.
    fixes:
      - description: >-
          Use a user or team token with write access to state versions. Keep errored.tfstate until it is pushed.
    examples:
      - log: |
          Error: Error uploading state: resource not found
references:
  - https://opentofu.org/docs/cli/commands/state/push/
  - https://developer.hashicorp.com/terraform/language/backend/remote
