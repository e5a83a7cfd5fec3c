format: 1
title: The address to import to is already in the state
unmarked: true
match:
  - message: Resource already managed by (Terraform|OpenTofu)
  - message: is already managing a remote object for
  - message: Duplicate import configuration for
  - message: would collide with an existing resource
capture:
  - remote object for (?P<resource>\S+)\. To
causes:
  - id: two-blocks
    when:
      message: Duplicate import
    confidence: confirmed
    title: Two import blocks have the same target
    explanation: An address can hold one object. With for_each, `to` must include each.key.
    fixes:
      - description: Remove one block, or give it its own address.
    examples:
      - log: |
          Error: Duplicate import configuration for "aws_iam_role.deploy"
  - id: in-state
    unless:
      message: Duplicate import
    confidence: confirmed
    title: '{resource|That address} is already in the state'
    explanation: It was imported or created earlier, so there may be nothing left to do.
    fixes:
      - description: See which object it holds. If it is the right one, skip the import.
        commands:
          - '{tool} state show {resource|ADDRESS}'
      - description: If it is the wrong one, forget it and import again. That object then goes unmanaged.
        commands:
          - '{tool} state rm {resource|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: Resource already managed by Terraform

          Terraform is already managing a remote object for aws_iam_role.deploy. To import to this address you must first remove the existing object from the state.
        says:
          - state show aws_iam_role.deploy
      - log: |
          Error: Can't import aws_vpc.main, would collide with an existing resource.
references:
  - https://opentofu.org/docs/cli/commands/import/
  - https://opentofu.org/docs/cli/commands/state/rm/
