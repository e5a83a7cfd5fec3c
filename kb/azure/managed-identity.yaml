format: 1
title: No managed identity token could be had
unmarked: true
match:
  - message: 'ManagedIdentityAuthorizer: failed to|could not configure MSI Authorizer'
  - message: ManagedIdentityCredential|MSI (endpoint )?not available|Identity not found|Multiple user assigned identities exist
    azure.sdk: .+
  - message:
      - ChainedTokenCredential authentication failed
      - Identity not found|169\.254\.169\.254
unless:
  message: 'ChainedTokenCredential: failed to acquire|DefaultAzureCredential: failed to acquire'
place:
  block: provider
causes:
  - id: fallback
    when:
      message:
        - ChainedTokenCredential authentication failed
        - Identity not found|169\.254\.169\.254
    confidence: likely
    title: azapi had no credentials of its own, and fell back to a managed identity that is not there
    explanation: >-
      It does not share azurerm's provider settings, and before 2.0 it tries a managed identity ahead of the Azure
      CLI. A module upgrade often brings it in unnoticed.
    fixes:
      - description: >-
          Configure azapi in the root module with the same sign-in as azurerm (use_oidc, client_id, tenant_id,
          subscription_id, or the ARM_ variables), and turn the fallback off.
        hcl: |
          provider "azapi" {
            use_msi = false
          }
      - description: If you do mean to use a managed identity, attach it and set client_id to its client ID.
    references:
      - https://github.com/Azure/terraform-provider-azapi/issues/669
      - https://github.com/Azure/Azure-Landing-Zones/issues/720
    examples:
      - log: |
          Error: Failed to retrieve resource

            with azapi_resource.main,
            on main.tf line 12, in resource "azapi_resource" "main":
            12: resource "azapi_resource" "main" {

          reading Resource: (ResourceId "/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.App/jobs/nightly" / Api Version "2024-03-01"): ChainedTokenCredential authentication failed
          RESPONSE 400 Bad Request
          {"error": "invalid_request", "error_description": "Identity not found"}
      - log: |
          Error: Failed to retrieve resource

            with azapi_resource.shop,

          checking for presence of existing Resource: (ResourceId "/subscriptions/0000/resourceGroups/rg-shop" / Api Version "2024-03-01"): ChainedTokenCredential authentication failed
          RESPONSE 400 Bad Request
          {"error": "invalid_request", "error_description": "Identity not found"}
  - id: throttled
    when:
      message: received HTTP status 429|Temporarily throttled
    confidence: likely
    title: The managed identity endpoint is rate-limiting the provider
    explanation: >-
      Each provider configuration asks it for tokens, and azurerm releases just after 3.43 asked too often.
    fixes:
      - description: Upgrade the provider, and run fewer configurations at once on this machine.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/20901
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: ManagedIdentityAuthorizer: failed to request token from metadata endpoint: received HTTP status 429 with body: {"error":"invalid_request","error_description":"Temporarily throttled, too many requests"}
  - id: which-identity
    when:
      message: Identity not found|Multiple user assigned
    confidence: likely
    title: This machine has no managed identity that fits the provider's settings
    explanation: >-
      A user-assigned identity must be attached to the machine and chosen by its client ID, not its principal ID.
    fixes:
      - description: >-
          Attach the identity, and set ARM_CLIENT_ID to its client ID. For a system-assigned one, leave that unset.
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: ManagedIdentityAuthorizer: failed to request token from metadata endpoint: received HTTP status 400 with body: {"error":"invalid_request","error_description":"Identity not found"}
  - id: no-endpoint
    unless:
      message: Identity not found|Multiple user assigned
    confidence: likely
    title: Managed identity is switched on, but this machine's identity endpoint does not answer
    explanation: >-
      Only Azure compute has one, so use_msi cannot work on a laptop or hosted runner. Container Apps and App Service
      have theirs at another address, and a proxy must not carry the request.
    fixes:
      - description: >-
          Outside Azure, unset use_msi or ARM_USE_MSI and use OIDC or a service principal. Inside, check
          ARM_MSI_ENDPOINT and NO_PROXY.
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: ManagedIdentityAuthorizer: failed to request token from metadata endpoint: context deadline exceeded
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/managed_service_identity
