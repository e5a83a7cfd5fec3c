format: 1
title: A saved plan no longer fits the state
unmarked: true
match:
  - message: Saved plan is stale
  - message: plan file can no longer be applied because the state was changed
  - message: Saved plan does not match the given state
  - message: created from a different state lineage
  - message: This plan was created against an older state
  - message: The plan file describes changes to the "[^"]+" workspace
  - message: The plan file contains a state with a differing lineage|planned state update is from an unrelated state
      lineage|stored state has been changed by another operation since
causes:
  - id: show
    when:
      command: show
    confidence: likely
    title: '`show` in this release refuses a plan once the state has moved on'
    explanation: Older releases make the same check as apply.
    fixes:
      - description: Show the plan before anything is applied, or upgrade Terraform.
    references:
      - https://github.com/hashicorp/terraform/issues/30269
    examples:
      - log: |
          $ terraform show -json tfplan
          Error: Saved plan is stale
  - id: other-state
    when:
      message: lineage|does not match the given|describes changes to
    confidence: confirmed
    title: The plan was made against another state or workspace
    explanation: >-
      The plan and apply steps use different backend settings or workspaces, or each started with its own empty
      local state.
    fixes:
      - description: Use the same remote backend and workspace in both steps, and plan again.
        commands:
          - '{tool} plan -out=tfplan'
    examples:
      - log: |
          Error: Saved plan does not match the given state

          The given plan file can not be applied because it was created from a different state lineage.
      - log: |
          Error: The plan file describes changes to the "staging" workspace, but the "default" workspace is currently in use.
  - id: state-changed
    unless:
      message: lineage|does not match the given|describes changes to
    confidence: likely
    title: The state changed after this plan was saved
    explanation: >-
      Another apply, import or refresh wrote the state, or this plan was already applied in part, so retrying the
      job fails again. If nothing else ran, apply is reading another state than plan did, through -state or the
      workspace.
    fixes:
      - description: >-
          Make a new plan and apply that, with the same -state and workspace in both. In CI, run one pipeline at
          a time for each state.
        commands:
          - '{tool} plan -out=tfplan'
          - '{tool} apply tfplan'
    examples:
      - log: |
          Error: Saved plan is stale

          The given plan file can no longer be applied because the state was changed by another operation after the plan was created.
      - log: |
          Error: This plan was created against an older state than is current.
      - log: |
          Error: stored state has been changed by another operation since the given update was planned
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/backend/local/backend_local.go
  - https://opentofu.org/docs/cli/commands/apply/
