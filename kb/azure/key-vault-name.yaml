format: 1
title: The key vault's name is taken or soft-deleted
unmarked: true
match:
  - message:
      any:
        - VaultAlreadyExists
        - vault with the same name already exists in deleted state
        - Exist soft deleted vault with the same name
        - vault name '[^']{1,30}' is already in use
    azure.sdk: .+
  - message: existing soft-deleted Key Vault exists
place:
  argument: name
overrides:
  - azure/name-taken
causes:
  - id: taken
    confidence: likely
    title: The vault's name is held by a soft-deleted vault, or by someone else's
    explanation: >-
      Vault names are global, and a deleted vault keeps its name for up to 90 days. The provider recovers one only
      from the same subscription and location, with recover_soft_deleted_key_vaults on.
    fixes:
      - description: If it is listed here, recover and import it. If not, choose another name.
        commands:
          - az keyvault list-deleted -o table
      - description: If its contents are not needed and it has no purge protection, purge it.
        commands:
          - az keyvault purge --name {azure.name|NAME}
        safety: destructive
    examples:
      - log: |
          Error: creating Key Vault (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Key Vault Name: "kv-shop"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: VaultAlreadyExists: The vault name 'kv-shop' is already in use. Vault names are globally unique so it is possible that the name is already taken.
        says:
          - purge --name kv-shop
      - log: |
          Error: An existing soft-deleted Key Vault exists with the Name "shop" in the location "westeurope", however automatically recovering this KeyVault has been disabled via the "features" block.
references:
  - https://learn.microsoft.com/azure/key-vault/general/common-error-codes
  - https://learn.microsoft.com/azure/key-vault/general/key-vault-recovery
