format: 1
title: A generate block has a value that Terragrunt does not know
unmarked: true
match:
  - message: is not a valid value for generate (?P<name>if_exists|if_disabled)
causes:
  - id: value
    confidence: confirmed
    title: '`{name}` of a `generate` block has an unknown value'
    explanation: >-
      if_exists takes overwrite, overwrite_terragrunt, skip or error; if_disabled takes remove, remove_terragrunt
      or skip.
    fixes:
      - description: Use one of those, in quotes.
    examples:
      - log: |
          10:15:02.310 ERROR  replace is not a valid value for generate if_exists
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
