format: 1
title: Two CDKTF constructs share an id
unmarked: true
match:
  - message: There is already a Construct with name '(?P<id>[^']+)' in \w*(TerraformStack)
causes:
  - id: same-id
    confidence: likely
    title: The stack has two constructs with the id `{id}`
    explanation: >-
      Ids must be unique within their parent. A backend always has the id `backend`, so a stack can declare only
      one.
    fixes:
      - description: Give each construct its own id, including the key in a loop, or remove the second declaration.
    examples:
      - log: |
          Error: There is already a Construct with name 'rota' in TerraformStack [live]
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/concepts/constructs.mdx
