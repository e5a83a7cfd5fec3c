format: 1
title: state mv cannot use the destination
unmarked: true
match:
  - message: Cannot move (to )?\S+( to \S+)? (there is already|resource types don.t match|the source is a whole|the
      target must also be|destination module already exists|a (managed|data) resource can)
  - message: Cannot move to \S+ \S+ does not exist in the current state
  - message: Cannot move \S+ to \S+ cannot change resource mode
causes:
  - id: destination-absent
    when:
      message: does not exist in the current state
    confidence: likely
    title: This release cannot move into a module or resource that is not in the state yet
    explanation: It is a limit of early 0.12 releases.
    fixes:
      - description: Upgrade Terraform, or first create another resource of that module with -target.
    references:
      - https://github.com/hashicorp/terraform/issues/21346
    examples:
      - log: |
          Error: Invalid target address

          Cannot move to module.queue.terraform_data.seed: module.queue does not exist in the current state.
  - id: resource-to-instance
    when:
      message: whole resource
    confidence: likely
    title: '`state mv` was given a whole resource on one side and an instance on the other'
    explanation: >-
      With count, the source needs its index even when there is only one instance. Early 0.12 releases cannot move
      to a for_each key at all.
    fixes:
      - description: >-
          Write both keys, each address in single quotes: 'TYPE.NAME[0]' 'TYPE.NAME["key"]'. From 1.1, a moved block
          does the same.
    examples:
      - log: |
          Error: Invalid target address

          Cannot move terraform_data.seed to terraform_data.seed["a"]: the source is a whole resource (not a resource instance) so the target must also be a whole resource.
  - id: taken-or-different
    unless:
      message: does not exist in the current state|whole resource
    confidence: confirmed
    title: The destination of `state mv` is taken, or is of another kind
    explanation: It must be a free address of the same resource type, and a module can only move to a module.
    fixes:
      - description: If it is taken, see with `state show` which object it holds.
      - description: >-
          To change the type, import the object at the new address and remove the old one from the state. Values that
          the API does not return, such as passwords, are lost from the state.
        safety: destructive
    examples:
      - log: |
          Error: Invalid state move request

          Cannot move null_resource.seed to terraform_data.seed: resource types don't match.
      - log: |
          Error: Invalid state move request

          Cannot move data.aws_vpc.main to aws_vpc.main: cannot change resource mode.
references:
  - https://opentofu.org/docs/cli/commands/state/mv/
