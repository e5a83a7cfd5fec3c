format: 1
title: An item of ignore_changes is no argument of the resource
match:
  - message: no argument, nested block, or exported attribute named "(?P<name>all|var|local|each|self)"
    source: ignore_changes
overrides: [schema/unsupported-attribute]
causes:
  - id: all
    when: {name: all}
    confidence: confirmed
    title: '`all` stands alone, without brackets'
    explanation: >-
      In the list it is read as the name of an argument.
    fixes:
      - description: Write `ignore_changes = all`.
        edit: replace-text
        with: {written: '[all]', meant: all}
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              lifecycle {
                ignore_changes = [all]
              }
            }
        fixed:
          main.tf: |
            resource "terraform_data" "jobs" {
              lifecycle {
                ignore_changes = all
              }
            }
  - id: reference
    confidence: confirmed
    title: '`ignore_changes` takes names of arguments, not a reference such as `{name}.NAME`'
    explanation: >-
      Each item is a path within this resource, and is read before anything is evaluated.
    fixes:
      - description: >-
          Name the argument that the value is given to, as in `[tags]` or `[tags["Owner"]]`, with nothing before
          it.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              lifecycle {
                ignore_changes = [self.input]
              }
            }
references:
  - https://opentofu.org/docs/language/meta-arguments/lifecycle/
