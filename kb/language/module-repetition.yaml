format: 1
title: count, for_each or depends_on on a module in Terraform 0.12
match:
  message: The name "(?P<name>count|for_each|depends_on)" is reserved for use in a future version
unless: {block_type: provider|resource|data}
unmarked: true
causes:
  - id: needs-013
    confidence: likely
    title: '`{name}` on a module call needs Terraform 0.13 or later'
    explanation: This run used 0.12, which only reserves the name.
    fixes:
      - description: Upgrade Terraform, and set `required_version = ">= 0.13"` so that an old binary says so.
        before: {terraform: '0.13'}
    examples:
      - log: |
          Error: Reserved argument name in module block

            on main.tf line 3, in module "dns":
             3:   count = 1

          The name "count" is reserved for use in a future version of Terraform.
references:
  - https://github.com/hashicorp/terraform/blob/v0.14.0/website/docs/configuration/meta-arguments/count.html.md
