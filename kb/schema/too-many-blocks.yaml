format: 1
title: A nested block is given more often than it may be
match:
  - message: No more than (?P<most>\d+) "(?P<name>[\w-]+)" blocks are allowed
  - message: Only one block of type "(?P<name>[\w-]+)" is allowed
  - message: '(?P<name>[\w.]{1,200}):? (attribute )?supports (?P<most>\d+) item maximum'
  - message: 'Attribute (?P<name>\S+) (list|set) must contain at most (?P<most>\d+) elements'
unmarked: true
causes:
  - id: too-many
    confidence: confirmed
    title: '`{name}` is given more often than its limit of {most|1}'
    explanation: Several settings go inside one block, not in a block each. A `dynamic` block makes one for each element,
      so `for_each` over a single object makes one for each of its attributes.
    fixes:
      - description: 'Merge the blocks into one. For one optional block, use `for_each = var.x == null ? [] : [var.x]`.'
      - description: If you need several, repeat the enclosing block or the resource instead.
    examples:
      - files:
          main.tf: |
            resource "aws_instance" "web" {
              root_block_device {}
              root_block_device {}
            }
          .terraform.lock.hcl: |
            provider "registry.terraform.io/hashicorp/aws" {
              version = "6.46.0"
            }
        line: 3
      - log: |
          Error: aws_lambda_function.api: environment: attribute supports 1 item maximum, config has 2 declared
      - log: |
          Error: Duplicate timeouts block

          Only one block of type "timeouts" is allowed. Previous definition was at main.tf:4,3-11.
      - log: |
          Error: Invalid Attribute Value

          Attribute rule list must contain at most 1 elements, got: 2
references:
  - https://opentofu.org/docs/language/expressions/dynamic-blocks/
  - https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/schema.go
