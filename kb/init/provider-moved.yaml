format: 1
title: The registry says that a provider has moved or is archived
match:
  message: Additional provider information from registry
causes:
  - id: moved-or-archived
    confidence: likely
    title: The provider at this source address is no longer maintained there
    explanation: It still installs, but gets no new releases under that address.
    fixes:
      - description: >-
          If the message names a new address, put it in required_providers of every module, and change the state
          to match.
        commands:
          - '{tool} state replace-provider OLD_SOURCE NEW_SOURCE'
    examples:
      - log: |
          Warning: Additional provider information from registry

          The remote registry returned warnings for registry.terraform.io/acme/ledger:
          - For users on Terraform 0.13 or greater, this provider has moved to acme-corp/ledger.
references:
  - https://opentofu.org/docs/language/providers/requirements/
  - https://opentofu.org/docs/cli/commands/state/replace-provider/
