format: 1
title: A resource's .count attribute was removed
unmarked: true
match:
  - summary: ^Invalid resource count attribute
  - message: The special "count" attribute is no longer supported
capture: ['use length\((?P<resource>[\w.-]+)']
causes:
  - id: removed
    confidence: confirmed
    title: '`.count` on a resource is 0.11 syntax'
    explanation: A resource with `count` is now a list.
    fixes:
      - description: Write `length({resource|RESOURCE})`.
    examples:
      - log: |
          Error: Invalid resource count attribute

            on main.tf line 2, in output "n":
             2: output "n" { value = terraform_data.web[0].count }

          The special "count" attribute is no longer supported after Terraform v0.12.
          Instead, use length(terraform_data.web) to count resource instances.
        says: [length(terraform_data.web)]
references: ['https://opentofu.org/docs/language/meta-arguments/count/']
