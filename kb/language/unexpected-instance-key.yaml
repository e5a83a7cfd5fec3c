format: 1
title: A single resource is read with an index
unmarked: true
match:
  - message: Because (?P<resource>\S+) does not have "count" or "for_each" set
  - summary: ^Unexpected resource instance key
causes:
  - id: not-repeated
    confidence: confirmed
    title: '{resource|The resource} has neither `count` nor `for_each`, so it takes no index'
    explanation: >-
      The index is usually left over from a `count` that was removed, or belongs on an attribute further along.
    fixes:
      - description: Remove the index.
        edit: replace-reference
        with: {written: '{instances.written}', meant: '{instances.replacement}'}
        safety: safe
    examples:
      - log: |
          Error: Unexpected resource instance key

            on main.tf line 2, in output "ids":
             2: output "ids" { value = terraform_data.web[0].id }

          Because terraform_data.web does not have "count" or "for_each" set,
          references to it must not include an index key. Remove the bracketed index to
          refer to the single instance of this resource.
        files:
          main.tf: |
            resource "terraform_data" "web" {}
            output "ids" { value = terraform_data.web[0].id }
        fixed:
          main.tf: |
            resource "terraform_data" "web" {}
            output "ids" { value = terraform_data.web.id }
references: ['https://opentofu.org/docs/language/expressions/references/']
