format: 1
title: The token is from another tenant
unmarked: true
match:
  message: InvalidAuthenticationTokenTenant|access token is from the wrong issuer|AADSTS(50020|90072)\b|Issuer validation failed
  azure.sdk: .+
capture:
  - must match (one of )?the tenants? '?https://sts\.windows\.net/(?P<tenant>[0-9a-f-]{36})
place:
  block: provider
causes:
  - id: vault
    match:
      message: AKV10032
      azure.sdk: .+
    confidence: likely
    title: The key vault trusts another tenant than the one you signed in to
    explanation: Its tenant_id is wrong, or the provider that reads it is configured for another tenant.
    fixes:
      - description: >-
          Set the vault's tenant_id to data.azurerm_client_config.current.tenant_id, or use a provider alias for the
          vault's tenant.
    examples:
      - log: |
          Error: checking for presence of existing Secret "db" (Key Vault "https://kv-shop.vault.azure.net/"): keyvault.BaseClient#GetSecret: Failure responding to request: StatusCode=401 -- Original Error: autorest/azure: Service returned an error. Status=401 Code="Unauthorized" Message="AKV10032: Invalid issuer."
  - id: mismatch
    unless:
      message: AKV10032
    confidence: likely
    title: You are signed in to a tenant that does not own the subscription or resource
    explanation: >-
      tenant_id, ARM_TENANT_ID or the Azure CLI's default disagrees with subscription_id. A resource in a second
      tenant needs its own provider alias.
    fixes:
      - description: Set tenant_id to the subscription's tenant, and sign in there.
        commands:
          - az login --tenant {tenant|TENANT_ID}
    examples:
      - log: |
          Error: retrieving Resource Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"): unexpected status 401 (401 Unauthorized) with error: InvalidAuthenticationTokenTenant: The access token is from the wrong issuer 'https://sts.windows.net/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/'. It must match the tenant 'https://sts.windows.net/9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34/' associated with this subscription.
        says:
          - --tenant 9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22260
  - https://github.com/Azure/aztfexport/issues/288
  - https://learn.microsoft.com/entra/identity-platform/reference-error-codes
