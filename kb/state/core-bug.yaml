format: 1
title: Terraform reports a bug in its own handling of state
unmarked: true
causes:
  - id: no-configuration
    match:
      message: Resource node has no configuration attached
    confidence: likely
    title: A bug in Terraform's apply graph left a removed resource without its configuration
    explanation: >-
      It is known from saved plans in early 0.12 releases, when instances or modules were being removed.
    fixes:
      - description: Upgrade Terraform to the latest patch release. Until then, apply without a saved plan file.
    references:
      - https://github.com/hashicorp/terraform/issues/21801
    examples:
      - log: |
          Error: Resource node has no configuration attached

          The graph node for null_resource.rota[2] has no configuration attached to it.
  - id: object-status
    match:
      message: has status ObjectStatus\(0\)
    confidence: likely
    title: Terraform could not record a resource whose operation had already failed
    explanation: This is a bug in some releases, and follows another error or an interrupt.
    fixes:
      - description: >-
          Mend the other error, upgrade Terraform, and plan again. If errored.tfstate was written, push it first;
          import anything that was created but not recorded.
        safety: destructive
    examples:
      - log: |
          Error: Failed to serialize resource instance in state

          Instance aws_instance.job has status ObjectStatus(0), which cannot be saved in state.
  - id: leftover
    match:
      message: still has a non-empty state after apply|in state that should have been removed; this is a bug
    confidence: likely
    title: Terraform tripped over the state record of a resource or module that was removed
    explanation: This is a bug in 0.12 and 0.13, usually after a block was deleted or its count went to zero.
    fixes:
      - description: >-
          Run again, and upgrade Terraform. If it persists, back up the state and remove the named address with
          `state rm` once its objects are gone. One that still exists would go unmanaged.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/21559
    examples:
      - log: |
          Error: leftover module module.queue in state that should have been removed; this is a bug in Terraform and should be reported
  - id: unknown-values
    match:
      message: still contains unknown values during apply
    confidence: likely
    title: A value that this resource needs was still unknown at apply
    explanation: >-
      It comes from a resource or module that was not applied first, through a Terraform or provider bug or because
      of -target.
    fixes:
      - description: >-
          Apply what it refers to first with -target, then everything, and upgrade Terraform and the provider.
    examples:
      - log: |
          Error: configuration for aws_instance.job still contains unknown values during apply (this is a bug in Terraform; please report it!)
references:
  - https://github.com/hashicorp/terraform/blob/v0.12.31/terraform/eval_apply.go
  - https://github.com/hashicorp/terraform/blob/v0.12.31/terraform/node_module_removed.go
  - https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_apply_instance.go
  - https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_abstract_instance.go
  - https://github.com/hashicorp/terraform/blob/main/internal/states/statefile/version4.go
