format: 1
title: The backend settings differ from those of the last init
unmarked: true
match:
  - message: Backend configuration changed
  - message: A change in the backend configuration has been detected
  - message: Backend configuration block has changed
  - message: Backend type changed from
  - message: Failed to decode current backend config
  - message: 'Reason: Backend configuration changed for'
  - message:
      any:
        - the cached backend configuration is not valid for this version
        - saved backend configuration is invalid
        - The backend configuration for this working directory is not valid
place:
  block: backend
causes:
  - id: saved-by-other-release
    when:
      message: Failed to decode current backend|(cached|saved) backend configuration is|this working directory is not valid
    confidence: confirmed
    title: The backend settings saved in .terraform were written by another release
    explanation: >-
      The copy in .terraform/terraform.tfstate has arguments that this release does not know. Your real state is
      not affected.
    fixes:
      - description: Save them afresh, with the same -backend-config options as before.
        commands:
          - '{tool} init -reconfigure'
    examples:
      - log: |
          Error: Failed to decode current backend config

          The backend configuration created by the most recent run of "terraform init" could not be decoded: unsupported attribute "assume_role_duration_seconds".
      - log: |
          Error: Invalid backend initialization

          The backend configuration for this working directory is not valid: unsupported attribute "lock_table".
  - id: block-gone
    match:
      message: Unsetting the previously set backend
    confidence: likely
    title: This run sees no backend block, although the last init set one up
    explanation: >-
      Either the command runs in another folder than the .tf files that init was given, or the block was removed
      or is no longer generated.
    fixes:
      - description: Run it in the same folder as init, or restore the block.
      - description: If you removed it on purpose, copy the state to a local file.
        commands:
          - '{tool} init -migrate-state'
    references:
      - https://github.com/hashicorp/terraform/issues/23218
    examples:
      - log: |
          Error: Backend initialization required, please run "terraform init"

          Reason: Unsetting the previously set backend "s3"
  - id: changed
    unless:
      message: Failed to decode current backend|Unsetting the previously
    confidence: confirmed
    title: The backend settings differ from those saved by the last init
    explanation: >-
      The block, the -backend-config values or the Terraform release changed since .terraform was written. Choose
      by whether the state must move: migrating between two environments overwrites one with the other.
    fixes:
      - description: If the existing state should move to the new location, copy it.
        commands:
          - '{tool} init -migrate-state'
      - description: >-
          If the new location already has the right state (another environment, new credentials), switch without
          copying. Where it has none, the next plan creates everything again.
        commands:
          - '{tool} init -reconfigure'
      - description: >-
          If it comes back after init, every step and wrapper must use the same Terraform release and -backend-config
          values.
    examples:
      - log: |
          Error: Backend configuration changed

          A change in the backend configuration has been detected, which may require migrating existing state.
      - log: |
          Error: Backend initialization required: please run "terraform init"

          Reason: Backend configuration block has changed
      - log: |
          Error: Backend initialization required: please run "terraform init"

          Reason: Backend type changed from "local" to "s3"
      - log: |
          Backend reinitialization required. Please run "terraform init".
          Reason: Backend configuration changed for "s3"
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
  - https://opentofu.org/docs/cli/commands/init/
