format: 1
title: An argument or a single block is given twice
unmarked: true
match:
  - message: The argument "(?P<name>[^"]+)" was already set at (?P<first_file>.+?):(?P<first_line>\d+),
  - message: A module may have only one required providers configuration
  - summary: ^Duplicate (?P<block>lifecycle|connection|required providers) (block|configuration)
  - message: already has a (?P<block>lifecycle|connection) block at
capture: ['previously configured at (?P<first>[^\s,]+)']
causes:
  - id: identical
    when: {duplicate.verdict: identical, name: .+}
    confidence: confirmed
    title: '`{name}` is set twice to the same value'
    explanation: The first is on line {first_line}.
    fixes:
      - description: Remove this one.
        edit: remove-declaration
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "web" {
              input = 1
              input = 1
            }
        fixed:
          main.tf: |
            resource "terraform_data" "web" {
              input = 1
            }
  - id: argument
    when: {name: .+}
    confidence: confirmed
    title: '`{name}` is set twice in one block or file, first on line {first_line}'
    explanation: A later value does not replace or extend an earlier one.
    fixes:
      - description: >-
          Keep one. To combine the values use one list, `concat()` or `merge()`; if `{name}` is a repeatable block,
          write it without `=`.
    examples:
      - log: |
          Error: Attribute redefined

            on main.tf line 3, in resource "terraform_data" "web":
             3:   input = 2

          The argument "input" was already set at main.tf:2,3-8. Each argument may be
          set only once.
  - id: required-providers
    when: {message: required providers configuration}
    confidence: confirmed
    title: The module has two `required_providers` blocks[[, the first at {first}]]
    explanation: It may have only one across all its files, including any that Terragrunt or another tool generates.
    fixes:
      - description: >-
          Merge them into one. A generated file can add to the other instead if its name ends in _override.tf.
      - description: >-
          If you added your own files to a clone of a module, move them to a separate folder and call the module from
          there.
    examples:
      - log: |
          Error: Duplicate required providers configuration

            on main.tf line 5, in terraform:
             5:   required_providers {}

          A module may have only one required providers configuration. The required
          providers were previously configured at main.tf:2,3-21.
  - id: block
    confidence: confirmed
    title: Only one `{block}` block is allowed here
    explanation: A second one is not merged with the first.
    fixes:
      - description: Move its contents into the first block.
    examples:
      - log: |
          Error: Duplicate lifecycle block

            on main.tf line 3, in resource "terraform_data" "web":
             3:   lifecycle {}

          This resource already has a lifecycle block at main.tf:2,3-12.
references:
  - https://opentofu.org/docs/language/syntax/configuration/
  - https://opentofu.org/docs/language/providers/requirements/
