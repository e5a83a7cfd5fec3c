format: 1
title: No Azure sign-in method is configured
unmarked: true
match:
  - message:
      any:
        - no Authorizer could be configured
        - No supported authentication methods were found
        - must be configured when authenticating as a Service Principal
        - (Client ID|Client Secret|Tenant ID) must be configured for the AzureRM provider
        - 'ResourceManagerAccount: tenant ID could not be determined'
        - azure-cli could not determine tenant ID
  - message:
      - (ChainedToken|DefaultAzure)Credential:? (failed to acquire a token|authentication failed)
      - Failed to (retrieve|create|perform|list|obtain)|checking for presence|reading Resource|azapi
unless:
  message: AADSTS|building ARM Config|ChainedTokenCredential authentication failed.{0,400}Identity not found
place:
  block: provider
causes:
  - id: incomplete
    confidence: likely
    title: The provider has no complete set of Azure credentials
    explanation: >-
      A service principal needs a client ID, a tenant ID and one of a secret, a certificate or OIDC. A variable that
      is empty in this step counts as missing, and each of azurerm, azuread and azapi signs in by itself.
    fixes:
      - description: >-
          Export ARM_CLIENT_ID, ARM_TENANT_ID and ARM_SUBSCRIPTION_ID, with ARM_CLIENT_SECRET, ARM_USE_OIDC=true or
          ARM_USE_MSI=true.
      - description: On your own machine, leave use_cli on and log in.
        commands:
          - az login
      - description: >-
          If it began with a new azapi release (2.6.0 lost managed identity sign-in), take the next one or pin the
          previous.
        when:
          message: ChainedTokenCredential
    references:
      - https://github.com/Azure/terraform-provider-azapi/issues/971
    examples:
      - log: |
          Error: unable to build authorizer for Resource Manager API: no Authorizer could be configured, please check your configuration
      - log: |
          Error: Failed to retrieve resource

            with azapi_resource.main,
            on main.tf line 12, in resource "azapi_resource" "main":
            12: resource "azapi_resource" "main" {

          reading Resource: ChainedTokenCredential: failed to acquire a token.
          Attempted credentials:
            AzureCLICredential: ERROR: Please run 'az login' to setup account.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs
  - https://registry.terraform.io/providers/Azure/azapi/latest/docs/guides/service_principal_client_secret
