format: 1
title: An early provider could not use its credentials
unmarked: true
causes:
  - id: refused
    match:
      message: Credentials for acc?ess?ing the Azure Resource Manager API are likely to be incorrect
    confidence: likely
    title: The service principal's credentials are wrong, or it has no role on the subscription
    explanation: Early releases print this for any failure of their first call.
    fixes:
      - description: >-
          Check ARM_CLIENT_ID, ARM_CLIENT_SECRET, ARM_TENANT_ID and ARM_SUBSCRIPTION_ID, and give the principal
          Contributor on the subscription.
    examples:
      - log: |
          Error: Credentials for accessing the Azure Resource Manager API are likely to be incorrect, or the service principal does not have permission to use the Azure Service Management API.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/service_principal_client_secret
