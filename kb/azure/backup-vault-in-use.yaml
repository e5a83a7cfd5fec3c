format: 1
title: A backup vault still holds items
unmarked: true
match:
  message:
    any:
      - BMSUserErrorVaultDeletionNotAllowed
      - ServiceResourceNotEmpty\w*
      - '[Vv]ault cannot be deleted as there are'
      - BMSUserErrorPolicyObjectInUse
  azure.sdk: .+
causes:
  - id: immutable
    match:
      message: UserErrorDeleteBackupItemOnImmutableItem
      azure.sdk: .+
    confidence: likely
    title: The vault is immutable, so its backups cannot be deleted before they expire
    explanation: Removing the protected item asks Azure to delete its recovery points.
    fixes:
      - description: >-
          Stop protection and keep the data instead: set vm_backup_stop_protection_and_retain_data_on_destroy = true
          in features.recovery_service.
      - description: >-
          Or stop it in the portal and remove the item from the state. The kept backups are then unmanaged, and still
          billed.
        safety: destructive
    references:
      - https://github.com/Azure/terraform-azurerm-avm-res-compute-virtualmachine/issues/214
    examples:
      - log: |
          Error: deleting Protected Item "vm-web" (Resource Group "rg-shop"): Code="UserErrorDeleteBackupItemOnImmutableItem" Message=""
  - id: items
    confidence: likely
    title: The vault or backup policy still has backup items, perhaps soft-deleted ones
    explanation: >-
      Deleted backups stay for at least 14 days, and registered storage accounts and private endpoints count too.
    fixes:
      - description: >-
          If the backups may go, stop protection with deletion of data, unregister the containers, and wait out soft
          delete. Otherwise keep the vault.
        safety: destructive
    examples:
      - log: |
          Error: deleting Vault (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Vault Name: "rsv-shop"): performing Delete: unexpected status 400 (400 Bad Request) with error: BMSUserErrorVaultDeletionNotAllowed: Recovery Services Vault cannot be deleted as there are existing resources within the vault.
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8351
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/features-block
