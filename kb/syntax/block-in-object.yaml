format: 1
title: Block syntax inside a value
match:
  - hcl.error: .+
    syntax.fault: block-in-object
  - message: Missing key/value separator
    source: '(?:^|[{ ])[\w-]+(?: "[^"]*")? \{$'
unmarked: true
causes:
  - id: needs-equals
    confidence: likely
    title: A block is written inside an object, where every name needs `=`
    explanation: >-
      After `name = {`, everything is a value, and values hold no blocks, `dynamic` ones included. Terraform 0.11
      took either form, so older code mixes them. If the outer name is itself a block, the `=` after it is the
      mistake.
    fixes:
      - description: The line is in a downloaded module that was written for Terraform 0.11. Upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: Write the inner one as `name = {`.
        edit: mend-syntax
      - description: Or, if the outer one is a block, write one `name { ... }` for each item, with no `=` or `[`.
    examples:
      - log: |
          Error: Missing key/value separator

            on main.tf line 3, in resource "terraform_data" "job":
             2:   input = {
             3:     limits {

          Expected an equals sign ("=") to mark the beginning of the attribute value.
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              input = {
                limits {
                  cpu = 1
                }
              }
            }
        line: 3
references:
  - https://opentofu.org/docs/language/syntax/configuration/
