format: 1
title: A block has both count and for_each
unmarked: true
match:
  - message: Invalid combination of "(count|enabled)"
  - message: meta-arguments are mutually.exclusive
causes:
  - id: enabled
    when: {summary: '"enabled"'}
    confidence: confirmed
    title: '`enabled` cannot be used together with `count` or `for_each`'
    explanation: >-
      It switches a single instance on or off, in OpenTofu 1.11 and later. Terraform does not have it at all.
    fixes:
      - description: >-
          Remove `enabled`, and make the `count` 0 or the `for_each` empty when the block is to be off.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              count = 2
              lifecycle {
                enabled = true
              }
            }
  - id: both-set
    confidence: confirmed
    title: A block can repeat by `count` or by `for_each`, not by both
    explanation: >-
      `count` is often there only as an on/off switch, and `for_each` can do that too, because an empty collection makes
      no instances.
    fixes:
      - description: >-
          Remove `count` and move its condition into `for_each`. For two dimensions, loop over one map built with
          `setproduct()`.
        hcl: 'for_each = { for key, value in {code.for_each|COLLECTION} : key => value if {code.switch|CONDITION} }'
    examples:
      - log: |
          Error: Invalid combination of "count" and "for_each"

            on main.tf line 3, in resource "terraform_data" "web":
             3:   for_each = {}

          The "count" and "for_each" meta-arguments are mutually-exclusive, only one
          should be used to be explicit about the number of resources to be created.
references: ['https://opentofu.org/docs/language/meta-arguments/for_each/']
