format: 1
title: The selected workspace does not exist
unmarked: true
match:
  - message: Currently selected workspace "(?P<name>[^"]+)" does not exist
  - message: Workspace "(?P<name>[^"]+)" doesn't exist
  - message: The currently selected workspace \((?P<name>[^)]+)\) does not exist
  - message: No existing workspaces\.
  - message: 'Failed to select workspace: (EOF|input not a valid number)'
  - message: Workspace "(?P<name>[^"]+)" has not been created yet
  - message: 'Error selecting workspace: input not a valid number'
causes:
  - id: not-in-backend
    confidence: likely
    title: This backend has no workspace {name|of the selected name}
    explanation: >-
      The name comes from the command, TF_WORKSPACE or .terraform/environment. If it should exist, the backend points
      at another bucket, key or prefix, and a new workspace would start empty.
    fixes:
      - description: >-
          Unset TF_WORKSPACE or delete a stale .terraform/environment, run init, and list the workspaces. Create
          it if it is really new; in CI, `workspace select -or-create` does both.
        commands:
          - '{tool} workspace list'
          - '{tool} workspace new {name|NAME}'
    examples:
      - log: |
          Error: Currently selected workspace "staging" does not exist
        says:
          - workspace new staging
      - log: |
          Workspace "staging" doesn't exist.

          You can create this workspace with the "new" subcommand.
      - log: |
          The currently selected workspace (staging) does not exist.
      - log: |
          Error: No existing workspaces.

          Use the "terraform workspace" command to create and select a new workspace.
      - log: |
          Error: Failed to select workspace: input not a valid number
      - log: |
          Error: Workspace "staging" has not been created yet
      - log: |
          Error selecting workspace: input not a valid number
references:
  - https://opentofu.org/docs/cli/commands/workspace/select/
  - https://opentofu.org/docs/cli/workspaces/
  - https://github.com/hashicorp/terraform/issues/26127
