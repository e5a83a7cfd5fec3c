format: 1
title: The Azure CLI is logged in as a service principal
unmarked: true
match:
  message: Azure CLI is only supported as a User
unless:
  message: building ARM Config
place:
  block: provider
causes:
  - id: not-a-user
    confidence: confirmed
    title: This provider release cannot reuse an Azure CLI login made as a service principal
    explanation: >-
      `az login --service-principal`, the azure/login action and the AzureCLI pipeline task sign in only the CLI.
      Older providers need the credentials themselves.
    fixes:
      - description: >-
          Export ARM_CLIENT_ID, ARM_TENANT_ID and ARM_SUBSCRIPTION_ID, with ARM_CLIENT_SECRET or ARM_USE_OIDC=true, in
          the step that runs {tool}.
    examples:
      - log: |
          Error: building AzureRM Client: Authenticating using the Azure CLI is only supported as a User (not a Service Principal).
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/azure_cli
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/service_principal_oidc
