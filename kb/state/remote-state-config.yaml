format: 1
title: terraform_remote_state has settings that its backend does not take
unmarked: true
match:
  - message: The given configuration is not valid for backend "(?P<backend>\w+)"
causes:
  - id: config
    confidence: likely
    title: '`config` of terraform_remote_state does not fit the {backend} backend of this release'
    explanation: >-
      It takes the arguments of the backend block, with nested blocks written as objects: `workspaces = { name
      = "NAME" }`. From Terraform 1.10, s3 takes its role settings only inside `assume_role`.
    fixes:
      - description: Correct, add or remove the attribute that the message names.
    examples:
      - log: |
          Error: Invalid backend configuration

          The given configuration is not valid for backend "local": unexpected attribute "key".
references:
  - https://opentofu.org/docs/language/state/remote-state-data/
