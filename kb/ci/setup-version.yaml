format: 1
title: setup-terraform finds no such release
match:
  - message: ^No matching version found for constraint "(?P<wanted>[^"]*)"
causes:
  - id: constraint
    confidence: likely
    title: 'No release meets `terraform_version: {wanted}`'
    explanation: >-
      That release is not published, or the range is not in the npm style that the action takes, which has no commas.
    fixes:
      - description: Give a published version in quotes, such as "1.9.8" or "~1.9.0".
    examples:
      - log: |
          Run hashicorp/setup-terraform@v3
          Error: No matching version found for constraint "1.99.0"
references:
  - https://github.com/hashicorp/setup-terraform
