format: 1
title: A block has too few or too many labels
match:
  - message: All (?P<block>\w+) blocks must have (?P<count>\d) labels \((?P<labels>[^)]+)\)
  - message: Only (?P<count>\d) labels \((?P<labels>[^)]+)\) are expected for (?P<block>\w+) blocks
  - message: No labels are expected for (?P<block>\w+) blocks
unmarked: true
causes:
  - id: label-count
    confidence: confirmed
    title: 'A `{block}` block takes {count|no} quoted label(s) before its brace[[: {labels}]]'
    explanation: >-
      Resources and data sources take a type and a name; variables, outputs, modules and providers take one name;
      `locals`, `terraform` and most nested blocks take none.
    fixes:
      - description: >-
          Add or remove labels to match. A second configuration of a provider is named by `alias` inside the block.
    examples:
      - log: |
          Error: Missing name for resource

            on main.tf line 1, in resource "terraform_data":
             1: resource "terraform_data" {}

          All resource blocks must have 2 labels (type, name).
      - log: |
          Error: Extraneous label for variable

            on main.tf line 1, in variable "a" "b":
             1: variable "a" "b" {}

          Only 1 labels (name) are expected for variable blocks.
      - log: |
          Error: Extraneous label for locals

          No labels are expected for locals blocks.
references: ['https://opentofu.org/docs/language/syntax/configuration/']
