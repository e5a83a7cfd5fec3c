format: 1
title: An Automation module could not be imported
causes:
  - id: import
    match:
      message: unexpected state 'Failed'
      resource_type: azurerm_automation_(powershell72_)?module
    confidence: possible
    title: Automation could not import the module, usually because one that it needs is not there yet
    explanation: >-
      Dependencies are not installed for you, and modules are imported in parallel. The account's Modules page shows the
      reason.
    fixes:
      - description: >-
          Import its dependencies (such as Az.Accounts) first with depends_on, and check that module_link's uri
          downloads without a login.
    examples:
      - log: |
          Error: waiting for Module "Az.Sql" (Automation Account "ops" / Resource Group "shop") to finish provisioning: unexpected state 'Failed', wanted target 'Succeeded'. last error: %!s(<nil>)

            with azurerm_automation_module.sql,
            on main.tf line 1, in resource "azurerm_automation_module" "sql":
             1: resource "azurerm_automation_module" "sql" {
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12045
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2600
  - https://github.com/Azure/azure-rest-api-specs/issues/10808
  - https://github.com/hashicorp/terraform/issues/24872
