format: 1
title: Remote state as Terraform 0.9 to 0.11 and older report it
unmarked: true
match:
  message:
    any:
      - (uses|configured to use the) legacy remote state (features|and so must)
      - Legacy remote state not supported
      - Cannot initialize legacy remote state
causes:
  - id: too-old
    when:
      message: legacy remote state (features|and so must|, which)|Legacy remote state not supported|Cannot initialize
        legacy remote state
    confidence: likely
    title: This folder was set up with `terraform remote config`, which 0.12 and later cannot read
    explanation: Those settings are in .terraform/terraform.tfstate, or in a "remote" section of an old state.
    fixes:
      - description: >-
          Keep a copy of the state, add a backend block, and run init once with Terraform 0.11. Then return to this
          release.
    examples:
      - log: |
          Error: Legacy remote state not supported

          This working directory is configured for legacy remote state, which is no longer supported from Terraform v0.12 onwards.
  - id: state-flags
    match:
      message: The -state and -state-out flags cannot be set with a plan
    confidence: confirmed
    title: -state or -state-out is passed with a plan that uses a remote backend
    explanation: The saved plan already says where the state goes.
    fixes:
      - description: >-
          Drop the -state and -state-out flags from the apply command, or from the wrapper that builds it.
    examples:
      - log: |
          Failed to load backend: The -state and -state-out flags cannot be set with a plan that has a remote
          state.
  - id: both
    match:
      message: contained both a legacy remote state and backend
    confidence: likely
    title: The state still has the settings of `terraform remote config` beside a backend
    explanation: Backends replaced that command in 0.9.
    fixes:
      - description: Back up the state, run init to finish the migration, and make a new plan.
        commands:
          - terraform init
    examples:
      - log: |
          Failed to load backend: The plan file contained both a legacy remote state and backend configuration.
  - id: conflict
    match:
      message: Local and remote state conflict, manual resolution required
    confidence: likely
    title: The cached state and the remote one have the same serial and different contents
    explanation: Two runs wrote at once, or .terraform belongs to another environment.
    fixes:
      - description: >-
          Keep a copy of both. If the remote one is right, move .terraform/terraform.tfstate aside and configure
          the remote state again.
        safety: destructive
    examples:
      - log: |
          Error reloading remote state: Local and remote state conflict, manual resolution required
  - id: stray-argument
    match:
      message: 'Error loading backend config: (stat |.{0,200}unknown configuration format)'
    confidence: likely
    title: A word on the command line was taken for the configuration folder
    explanation: Options must come before names, and a value joins its option with `=`.
    fixes:
      - description: Reorder the command, and remove or correct the extra argument.
    examples:
      - log: |
          Failed to load backend: Error loading backend config: stat /srv/-lock=false: no such file or directory
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/upgrade-guides/0-9.html.markdown
  - https://github.com/hashicorp/terraform/blob/v0.11.14/command/meta_backend.go
