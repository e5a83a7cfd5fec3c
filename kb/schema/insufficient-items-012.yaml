format: 1
title: Early Terraform 0.12 miscounts a nested block
unmarked: true
match:
  message: insufficient items for attribute "(?P<name>[\w-]+)"; must have at least
causes:
  - id: engine-check
    confidence: likely
    title: This Terraform release rejects a state or plan in which the `{name}` block is empty
    explanation: >-
      Releases before 0.12.7 apply a block's minimum even to what a provider read back, or to a `dynamic` block that is
      not expanded yet, so the configuration may be right.
    fixes:
      - description: Upgrade Terraform to 0.12.7 or later.
        before: {terraform: '0.12.7'}
      - description: If a `{name}` block is really missing, add it.
    examples:
      - log: 'Error: insufficient items for attribute "destination"; must have at least 1'
references:
  - https://github.com/hashicorp/terraform/blob/v0.12.8/CHANGELOG.md
  - https://github.com/hashicorp/terraform/issues/22387
  - https://github.com/hashicorp/terraform-provider-aws/issues/9048
