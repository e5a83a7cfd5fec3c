format: 1
title: A function or logic app cannot create its file share
unmarked: true
match:
  - message: Creation of storage file share failed
    azure.sdk: .+
  - message: 'There was a conflict\. The remote server returned an error: \(403\) Forbidden'
    azure.sdk: .+
  - message: WEBSITE_CONTENTSHARE must be set to a predefined share
causes:
  - id: blocked
    confidence: likely
    title: App Service cannot reach the storage account to create the app's content share
    explanation: >-
      Consumption, Elastic Premium and Workflow plans keep their code in Azure Files, using the account key. A storage
      firewall or disabled key access stops that.
    fixes:
      - description: >-
          Create the share yourself, name it in WEBSITE_CONTENTSHARE, integrate the app with an allowed subnet and set
          WEBSITE_CONTENTOVERVNET = "1". Keep shared key access on.
    examples:
      - log: |
          Error: creating Linux Function App "func-shop" (Resource Group "rg-shop"): web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="Creation of storage file share failed with: 'The remote server returned an error: (403) Forbidden.'. Please check if the storage account is accessible."
      - log: |
          Error: the value of WEBSITE_CONTENTSHARE must be set to a predefined share when the storage account is restricted to a virtual network

            with azurerm_linux_function_app.main,
            on main.tf line 12, in resource "azurerm_linux_function_app" "main":
            12: resource "azurerm_linux_function_app" "main" {
      - log: |
          Error: web.AppsClient#CreateOrUpdate: Code="BadRequest" Message="There was a conflict. The remote server returned an error: (403) Forbidden."
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/31023
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_function_app
