format: 1
title: Azure failed internally
rank: family
unmarked: true
match:
  - azure.code: \w*Internal\w*Error|ServiceUnavailable|GatewayTimeout|BadGateway|ServerTimeout
    azure.sdk: .+
  - azure.status: 50[0234]
    azure.sdk: .+
  - message: due to an internal error|encountered an internal (server )?error|An unexpected error occurr?ed while processing
    azure.sdk: .+
  - azure.code: (?!\w*Invalid)\w*(TimedOut|Timeout|TemporarilyUnavailable)|Unexpected\w*Error\w*
    azure.sdk: .+
unless:
  azure.code: ResourceGroupDeletionTimeout
causes:
  - id: flexible-server
    when:
      resource_type: azurerm_(postgresql|mysql)_flexible_server
      azure.code: InternalServerError
    confidence: possible
    title: The flexible server service failed without a reason
    explanation: >-
      It is often transient or regional. If it repeats, suspect a name that a recently deleted server still holds, a
      zone that the region or SKU lacks, or a subnet or private DNS zone link that is not ready.
    fixes:
      - description: >-
          Run again later, or with another name, zone or region. For a private server, make it depend on the DNS
          zone link. If it persists, give Azure support the tracking ID.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/21485
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18029
    examples:
      - log: |
          Error: creating Flexible Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Flexible Server Name: "psql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "InternalServerError"
          Code: ""
          Message: "An unexpected error occured while processing the request. Tracking ID: '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34'"
          Activity Id: ""

            with azurerm_postgresql_flexible_server.main,
            on main.tf line 12, in resource "azurerm_postgresql_flexible_server" "main":
            12: resource "azurerm_postgresql_flexible_server" "main" {
  - id: gateway-certificate
    when:
      resource_type: azurerm_application_gateway
      azure.code: InternalServerError
    confidence: possible
    title: The gateway failed without a reason, often because it cannot read its Key Vault certificate
    explanation: >-
      Its user-assigned identity needs access to the secret, through the vault's firewall, before the gateway is
      created. Blocked outbound traffic and passing faults look the same.
    fixes:
      - description: >-
          Grant the identity Key Vault Secrets User (or Get on secrets), depend on that grant, and let the gateway's
          subnet reach the vault. Otherwise run again, importing the failed gateway if it was left behind.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "InternalServerError"
          Code: ""
          Message: "An error occurred."
          Activity Id: ""

            with azurerm_application_gateway.main,
            on main.tf line 12, in resource "azurerm_application_gateway" "main":
            12: resource "azurerm_application_gateway" "main" {
  - id: internal
    confidence: possible
    title: The Azure service failed on its own side
    explanation: >-
      This is often transient. If it fails the same way each time, the service is mishandling a setting, or a name
      that a recently deleted resource still holds.[[ The details add: {azure.inner_reason}]]
    fixes:
      - description: >-
          Run again after a few minutes, importing anything half-created. If it persists, try another name or
          region, and give Azure support the tracking ID.
      - description: Or delete what was half-created, once you know that it is new and holds no data.
        safety: destructive
      - description: >-
          If it fails every time, undo the last setting that you changed, and upgrade the provider or pin the release
          that worked.
    examples:
      - log: |
          Error: creating Flexible Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Flexible Server Name: "psql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "InternalServerError"
          Code: ""
          Message: "An unexpected error occured while processing the request. Tracking ID: '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34'"
          Activity Id: ""
      - log: |
          Error: waiting for creation of Node Pool "work" (Resource Group "rg-shop"): Code="CreateVMSSAgentPoolFailed" Message="AKS encountered an internal error while attempting the requested Creating operation."
      - log: |
          Error: creating Database (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Database Name: "orders"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "OperationTimedOut"
          Code: ""
          Message: "The operation timed out and automatically rolled back. Please retry the operation."
          Activity Id: ""
      - log: |
          Error: policyinsightsdataplane.BaseClient#CheckDataPolicyCompliance: Failure responding to request: StatusCode=500 -- Original Error: autorest/azure: Service returned an error. Status=500 Code="InternalServerError"
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21485
examples:
  - log: |
      Error: creating Public IP "shop" (Resource Group "rg-shop"): unexpected status 400 (400 Bad Request) with error: InvalidIdleTimeout: The idle timeout must be between 4 and 30.
    cause: null
