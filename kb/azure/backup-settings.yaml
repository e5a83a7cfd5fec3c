format: 1
title: Azure Backup refuses a policy or an item
unmarked: true
causes:
  - id: soft-delete
    match:
      message: DisablingSoftDeleteStateNotAllowed
      azure.sdk: .+
    confidence: likely
    title: Azure no longer lets this vault turn soft delete off
    explanation: Soft delete is enforced for new vaults, or was made always-on for this one.
    fixes:
      - description: Remove soft_delete_enabled = false, or set it to true.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/31163
    examples:
      - log: |
          Error: creating Vault "rsv-shop" (Resource Group "rg-shop"): backup.ResourceVaultConfigsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BMSUserErrorDisablingSoftDeleteStateNotAllowed" Message="Disabling soft delete or enhanced security state is not allowed for this vault. Please contact Microsoft Support if this is not expected."
  - id: file-share
    match:
      message: not found in protectable or protected fileshares
    confidence: likely
    title: The vault cannot see this file share
    explanation: >-
      Its storage account must be registered with the vault first, and discovery of a new share takes some minutes.
    fixes:
      - description: >-
          Add an azurerm_backup_container_storage_account, take source_storage_account_id from it, and run again.
    examples:
      - log: |
          Error: [ERROR] fileshare 'logs' not found in protectable or protected fileshares, make sure Storage Account "stshop" is registered with Recovery Service Vault "rsv-shop"
  - id: policy
    match:
      message: BMSUserErrorInvalidPolicyInput|Input for create or update policy is not in proper format
      azure.sdk: .+
    confidence: likely
    title: The backup policy's schedule and retention do not agree
    explanation: >-
      Retention can name only days on which a backup runs, times fall on the hour or half hour, daily retention is at
      least 7 days, and hourly backups need policy_type = "V2".
    fixes:
      - description: >-
          Align the weekdays in the retention blocks with backup, and check timezone and
          instant_restore_retention_days (5 for a weekly standard policy).
      - description: >-
          If a valid policy fails only when you change it, the provider is sending an incomplete update: upgrade it,
          or create the policy under a new name.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/27619
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/17817
    examples:
      - log: |
          Error: creating Backup Policy Vm (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BMSUserErrorInvalidPolicyInput: Input for create or update policy is not in proper format.
  - id: enhanced
    match:
      message: SupportedUsingEnhancedPolicy
      azure.sdk: .+
    confidence: likely
    title: This VM can be backed up only with an enhanced policy
    explanation: Trusted launch and the newer disk types need one.
    fixes:
      - description: Use an azurerm_backup_policy_vm with policy_type = "V2".
    examples:
      - log: |
          Error: creating Backup Protected Vm (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: UserErrorThisVMBackupIsSupportedUsingEnhancedPolicy: This VM is supported only with an Enhanced policy.
  - id: vault-identity
    match:
      message: UserErrorMissingRequiredPermissions
      azure.sdk: .+
    confidence: likely
    title: The backup vault's identity lacks a role on what it protects
    explanation: >-
      It needs, for example, Disk Backup Reader and Disk Snapshot Contributor for a disk, or Storage Account Backup
      Contributor for blobs.
    fixes:
      - description: >-
          Assign the roles to the vault's principal_id, depend on the assignments, and allow a few minutes.
    examples:
      - log: |
          Error: creating Data Protection Backup Instance Disk (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: UserErrorMissingRequiredPermissions: Appropriate permissions to perform the operation is missing.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/backup_policy_vm
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/backup_protected_vm
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_instance_disk
