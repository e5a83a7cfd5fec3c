format: 1
title: The vault or its item was not found
unmarked: true
match:
  - message:
      any:
        - KeyVault Secret .{1,300} does not exist
        - was not found in Key Vault at URI
        - unable to determine the Resource ID for the Key Vault at URL
  - message: (Secret|Key|Certificate)NotFound
    azure.sdk: .+
causes:
  - id: vault
    when:
      message: determine the Resource ID
    confidence: likely
    title: The provider cannot find that vault in its own subscription
    explanation: >-
      It maps the vault's URL to a resource by listing the subscription's vaults, which fails if the vault is
      elsewhere or the caller cannot read it.
    fixes:
      - description: Use a provider alias for the vault's subscription, and give the caller Reader on the vault.
    examples:
      - log: |
          Error: unable to determine the Resource ID for the Key Vault at URL "https://kv-shop.vault.azure.net/"
  - id: item
    unless:
      message: determine the Resource ID
    confidence: likely
    title: The vault has no secret, key or certificate of that name
    explanation: >-
      A data source is read while planning, so it cannot find an item that the same run creates. Otherwise the name or
      key_vault_id is that of another environment.
    fixes:
      - description: Create the item first, refer to its resource directly, or correct the name.
        commands:
          - az keyvault secret list --vault-name VAULT --query '[].name'
    examples:
      - log: |
          Error: KeyVault Secret "db" (KeyVault URI "https://kv-shop.vault.azure.net/") does not exist
      - log: |
          Error: keyvault.BaseClient#GetSecret: Failure responding to request: StatusCode=404 -- Original Error: autorest/azure: Service returned an error. Status=404 Code="SecretNotFound" Message="A secret with (name/id) db-password was not found in this key vault."
references:
  - https://learn.microsoft.com/azure/key-vault/general/common-error-codes
