format: 1
title: A pull request commenter got no exit code
unmarked: true
match:
  - message: There must be an exit code from a previous step
causes:
  - id: no-wrapper
    confidence: likely
    title: The commenter's `commenter_exitcode` input is empty
    explanation: '`steps.ID.outputs.exitcode` is set only by the wrapper that setup-terraform installs.'
    fixes:
      - description: >-
          Leave `terraform_wrapper: true`, and give the Terraform step the `id` that the expression names.
    examples:
      - log: |
          ERROR: There must be an exit code from a previous step.
references:
  - https://github.com/hashicorp/setup-terraform
  - https://github.com/robburger/terraform-pr-commenter
  - https://github.com/robburger/terraform-pr-commenter/issues/11
