format: 1
title: The provider cannot locate a storage account
unmarked: true
match:
  - message: Unable to locate Storage Account|locating Storage Account "
  - message: 'unable to locate Account "[^"]{1,24}" for '
causes:
  - id: elsewhere
    confidence: likely
    title: The storage account is not among those that the provider can list in its subscription
    explanation: >-
      It finds an account from its name alone. That fails if the account is in another subscription, was deleted, is
      very new, or cannot be read by the caller.
    fixes:
      - description: >-
          Use a provider alias for the account's subscription, or storage_account_id where the resource has it. Refer
          to the account by attribute so that it is created first.
    examples:
      - log: |
          Error: Unable to locate Storage Account "stshop"!
      - log: |
          Error: Unable to locate Account "stshop" for Storage Container "data"
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container
