format: 1
title: A function app's host does not start
unmarked: true
match:
  - message: Encountered an error \(\w+\) from host runtime|ListHostKeys.{0,200}(context deadline exceeded|StatusCode=400)
    azure.sdk: .+
causes:
  - id: not-running
    confidence: likely
    title: The function app's host is not running, so it cannot give its keys or functions
    explanation: >-
      The app exists in Azure, but its runtime has not started. Usually WEBSITE_RUN_FROM_PACKAGE is set with no
      package deployed, or the app cannot reach its storage account.
    fixes:
      - description: >-
          Deploy the code before reading the keys, or leave WEBSITE_RUN_FROM_PACKAGE to the deployment and list it in
          ignore_changes.
      - description: >-
          If the code is there, check the app's storage key and that account's firewall.
    examples:
      - log: |
          Error: making Read request on Function App: (Site Name "func-shop" / Resource Group "rg-shop"): web.AppsClient#ListHostKeys: Failure sending request: StatusCode=0 -- Original Error: context deadline exceeded
      - log: |
          Error: creating Function (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Function Name: "orders"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Encountered an error (InternalServerError) from host runtime.
references:
  - https://github.com/Azure/bicep/issues/2734
  - https://github.com/Azure/azure-functions-host/issues/5722
  - https://github.com/liatrio/terraform-azure-github-runner/issues/68
  - https://github.com/Azure/azure-cli/issues/20892
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16599
