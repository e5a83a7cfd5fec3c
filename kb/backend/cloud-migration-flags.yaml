format: 1
title: Migration options do not apply to a cloud block
unmarked: true
match:
  - message: The -(migrate-state|reconfigure|force-copy|backend-config\S*) (command line )?option is (for (migration|in-place)|only for state|unsupported when migrating)
  - message: Migrating state from .{0,60} to another \w+ is not yet implemented
causes:
  - id: cloud-block
    confidence: confirmed
    title: init does not take the usual backend options with a cloud block
    explanation: >-
      Moving to a cloud block is done by the prompts of a plain init, and moving away from one is not automated.
    fixes:
      - description: Run init without the option. Supply settings with TF_CLOUD_ORGANIZATION and TF_WORKSPACE.
        commands:
          - '{tool} init'
      - description: >-
          To leave, save the state first, change the block, delete .terraform, run init and push the saved state. The
          push overwrites any state at the destination.
        commands:
          - '{tool} state pull > saved.tfstate'
        safety: destructive
    examples:
      - log: |
          Error: Invalid command-line option

          The -migrate-state option is for migration between state backends only, and is not applicable when using HCP Terraform.
      - log: |
          Migrating state from HCP Terraform or Terraform Enterprise to another backend is not yet implemented.
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/command/meta_backend.go
  - https://opentofu.org/docs/cli/cloud/migrating/
