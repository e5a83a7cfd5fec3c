format: 1
title: terragrunt backend refuses to move or delete a state
causes:
  - id: not-versioned
    match:
      message: bucket is not versioned, refusing to (delete|migrate) backend state
    confidence: confirmed
    title: The state bucket has no versioning, so this could not be undone
    explanation: Terragrunt checks that before it removes a state object.
    fixes:
      - description: Turn versioning on and run it again. Pass --force only after saving the state.
        commands:
          - terragrunt state pull > saved.tfstate
        safety: destructive
    examples:
      - log: |
          10:42:07.118 ERROR  src bucket is not versioned, refusing to migrate backend state.
  - id: occupied
    match:
      message: destination ((S3|GCS) bucket \S+ object|blob) \S+ already exists
      tool: terragrunt
    confidence: confirmed
    title: The destination unit already has a state
    explanation: A migration never overwrites one. An earlier run there may have written an empty state.
    fixes:
      - description: >-
          Look at it with `terragrunt state list` in that unit. Remove it only if it tracks nothing, then migrate
          again.
        safety: destructive
    examples:
      - log: |
          10:42:07.118 ERROR  destination S3 bucket acme-state object app/terraform.tfstate already exists
references:
  - https://docs.terragrunt.com/reference/cli/commands/backend/migrate/
  - https://docs.terragrunt.com/reference/cli/commands/backend/delete/
