format: 1
title: Key Vault refuses a setting or a certificate
overrides:
  - azure/key-vault-access
unmarked: true
causes:
  - id: issuance
    match:
      message: certifcate creation faild in state
    confidence: likely
    title: The certificate's issuer did not issue it
    explanation: >-
      Key Vault only passes the request on. The issuer may be unknown to the vault, or may have refused the account,
      domain or subject.
    fixes:
      - description: Read the reason, then correct issuer_parameters or the issuer account.
        commands:
          - az keyvault certificate pending show --vault-name VAULT --name NAME
    examples:
      - log: |
          Error: certifcate creation faild in state 'failed'

            with azurerm_key_vault_certificate.main,
            on main.tf line 12, in resource "azurerm_key_vault_certificate" "main":
            12: resource "azurerm_key_vault_certificate" "main" {
  - id: recover
    match:
      message: A soft deleted vault with the given name does not exist
      azure.sdk: .+
    confidence: likely
    title: The provider asked to recover a deleted vault that is not there
    explanation: >-
      Older azurerm releases assume one when the caller may not list the deleted vaults of the subscription.
    fixes:
      - description: >-
          Upgrade the provider, or give the caller Microsoft.KeyVault/locations/deletedVaults/read on the
          subscription.
    examples:
      - log: |
          Error: creating Key Vault "kv-shop" (Resource Group "rg-shop"): keyvault.VaultsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="A soft deleted vault with the given name does not exist."
  - id: unnamed-property
    match:
      message: BadParameter.{0,20}Property has invalid value
      azure.sdk: .+
    confidence: possible
    title: Key Vault rejected a value without naming it, often more than 15 tags
    explanation: Certificates, keys and secrets take fewer tags than other resources.
    fixes:
      - description: >-
          Keep `tags` to 15 or fewer. Otherwise check the subject, names and key settings of certificate_policy.
    examples:
      - log: |
          Error: keyvault.BaseClient#CreateCertificate: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="BadParameter" Message="Property  has invalid value"
  - id: purge-protection
    match:
      message: enable(PurgeProtection|SoftDelete)\W{0,4}cannot be set to false|softDeleteRetentionInDays\W{0,4}has been set already
      azure.sdk: .+
    confidence: likely
    title: The vault's deletion protection cannot be undone
    explanation: >-
      Purge protection and the retention period are permanent, and a recovered vault keeps its old ones.
    fixes:
      - description: >-
          Set purge_protection_enabled and soft_delete_retention_days to the vault's current values, or use a new
          vault name.
    examples:
      - log: |
          Error: creating Key Vault (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The property "enablePurgeProtection" cannot be set to false.
  - id: access-policy
    match:
      message: invalid value was provided for 'accessPolicies
      azure.sdk: .+
    confidence: likely
    title: An access policy has an empty or wrong object_id or tenant_id
    explanation: It takes a principal's object ID, not a client ID, in the vault's own tenant.
    fixes:
      - description: >-
          Use principal_id of an identity or object_id of a service principal, and check that the value is not empty.
    examples:
      - log: |
          Error: creating Key Vault (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: An invalid value was provided for 'accessPolicies'.
  - id: rotation-policy
    match:
      message: lacks permissions to read Key Rotation Policy
    confidence: likely
    title: The caller may not read the key's rotation policy
    explanation: The provider reads it for every key, even one without a rotation_policy block.
    fixes:
      - description: >-
          Add GetRotationPolicy (and SetRotationPolicy to manage it) to the caller's key_permissions, or assign Key
          Vault Crypto Officer.
    examples:
      - log: |
          Error: current client lacks permissions to read Key Rotation Policy for Key "disks"
  - id: disabled
    match:
      message: is not allowed on an? (disabled|expired) (secret|key|certificate)
      azure.sdk: .+
    confidence: likely
    title: The Key Vault item is disabled or has expired
    explanation: Key Vault answers 403 for that, whatever the caller's permissions.
    fixes:
      - description: Enable that version, or create a new one and refer to it.
    examples:
      - log: |
          Error: creating Key Vault Secret (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: Forbidden: Operation get is not allowed on a disabled secret.
  - id: permission-model
    match:
      message: not allowed to change permission model
      azure.sdk: .+
    confidence: likely
    title: The caller may not switch the vault between RBAC and access policies
    explanation: >-
      That needs unrestricted Microsoft.Authorization/roleAssignments/write, which Contributor lacks.
    fixes:
      - description: >-
          Run it as Owner or User Access Administrator, or keep the vault's current authorization setting.
    examples:
      - log: |
          Error: creating Key Vault (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InsufficientPermissions: Caller is not allowed to change permission model.
  - id: certificate
    match:
      message:
        any:
          - X\.509 certificate content (can ?not be read|is in an unexpected format)
          - Private key is not specified in the specified X\.509
      azure.sdk: .+
    confidence: likely
    title: Key Vault cannot read the certificate
    explanation: >-
      It needs a PFX with its right password, or a PEM that holds the certificate and a PKCS#8 private key.
    fixes:
      - description: >-
          Pass filebase64() of the file as contents, check password, and make content_type match the format.
    examples:
      - log: |
          Error: creating Key Vault Certificate (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadParameter: The specified PKCS#12 X.509 certificate content can not be read.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_key
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_certificate
  - https://github.com/aztfmod/terraform-azurerm-caf/issues/813
