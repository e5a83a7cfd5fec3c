format: 1
title: Key Vault refused access to its contents
unmarked: true
match:
  - message:
      any:
        - does not have (secrets|keys|certificates|storage) \w+ permission
        - ForbiddenByRbac
        - ForbiddenByPolicy
        - Caller is not authorized to perform action on resource
        - 'keyvault\.BaseClient#\w+: .{0,60}StatusCode=403'
    azure.sdk: .+
  - message: does not have (secrets|keys|certificates) \w+ permission on key vault
    kind: diagnostic
unless:
  message:
    any:
      - ForbiddenByFirewall
      - ForbiddenByConnection
      - Client address is not authorized
      - Public network access is disabled
      - purge protection is enabled
      - is not enabled for this vault
capture:
  - does not have (?P<objects>secrets|keys|certificates|storage) (?P<permission>\w+) permission
  - 'Action: ''(?P<needed>Microsoft\.KeyVault/[\w/]+)'
causes:
  - id: rbac
    when:
      message: ForbiddenByRbac|Caller is not authorized to perform action
    confidence: likely
    title: The caller has no Key Vault data role[[ that allows `{needed}`]]
    explanation: >-
      This vault uses Azure RBAC, so access policies are ignored, and Owner or Contributor gives no access to its
      contents. A new assignment takes some minutes to work.
    fixes:
      - description: >-
          Assign Key Vault Secrets Officer, Crypto Officer or Certificates Officer on the vault (Secrets User to read
          only), and make the items depend on that assignment.
        commands:
          - az role assignment create --assignee {azure.object_id|OBJECT_ID} --role 'Key Vault Secrets Officer' --scope VAULT_ID
    examples:
      - log: |
          Error: checking for presence of existing Secret "db" (Key Vault "https://kv-shop.vault.azure.net/"): keyvault.BaseClient#GetSecret: Failure responding to request: StatusCode=403 -- Original Error: autorest/azure: Service returned an error. Status=403 Code="Forbidden" Message="Caller is not authorized to perform action on resource.\r\nCaller: appid=5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa;oid=9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34\r\nAction: 'Microsoft.KeyVault/vaults/secrets/getSecret/action'" InnerError={"code":"ForbiddenByRbac"}
        says:
          - --assignee 9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34
  - id: access-policy
    unless:
      message: ForbiddenByRbac|Caller is not authorized to perform action
    confidence: likely
    title: No access policy of the vault gives the caller {objects|the needed}[[ `{permission}`]] permission
    explanation: >-
      Creating a vault grants nothing inside it. The policy must name the caller's object ID, not its client ID, and
      exist before the items do. The provider also needs Get, and Recover, Purge and GetRotationPolicy where they
      apply.
    fixes:
      - description: >-
          Add the permission to an access policy for {azure.object_id|data.azurerm_client_config.current.object_id},
          and make the items depend on it. Do not mix inline access_policy blocks with
          azurerm_key_vault_access_policy.
    examples:
      - log: |
          Error: checking for presence of existing Secret "db" (Key Vault "https://kv-shop.vault.azure.net/"): keyvault.BaseClient#GetSecret: Failure responding to request: StatusCode=403 -- Original Error: autorest/azure: Service returned an error. Status=403 Code="Forbidden" Message="The user, group or application 'appid=5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa;oid=9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' does not have secrets get permission on key vault 'kv-shop;location=westeurope'." InnerError={"code":"AccessDenied"}
        says:
          - secrets `get`
references:
  - https://learn.microsoft.com/azure/key-vault/general/rbac-guide
  - https://learn.microsoft.com/azure/key-vault/general/common-error-codes
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/features-block
