format: 1
title: A Log Analytics workspace is not ready for this
unmarked: true
causes:
  - id: tier
    match:
      message: Pricing tier doesn't match the subscription's billing model
      azure.sdk: .+
    confidence: likely
    title: The workspace's pricing tier is retired
    explanation: Free, Standard, Premium and PerNode belong to an older billing model.
    fixes:
      - description: Set sku = "PerGB2018".
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/26410
    examples:
      - log: |
          Error: creating Log Analytics Workspace (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: Pricing tier doesn't match the subscription's billing model.
  - id: solution
    match:
      message: Solution product name cannot start with
      azure.sdk: .+
    confidence: likely
    title: The solution's name, publisher and product do not match a Microsoft solution
    explanation: They are compared exactly, including capitals.
    fixes:
      - description: >-
          Set publisher = "Microsoft" and product = "OMSGallery/NAME", with the same NAME as solution_name.
    examples:
      - log: |
          Error: creating Log Analytics Solution (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: Solution product name cannot start with 'OMSGallery/' as it is reserved for Microsoft first party solutions.
  - id: table
    match:
      message: InvalidOutputTable|Table for output stream \S+ is not available
      azure.sdk: .+
    confidence: likely
    title: The rule's destination table is not in the workspace
    explanation: >-
      A custom table must be created first, and some built-in ones come only with their solution, or minutes after the
      workspace.
    fixes:
      - description: >-
          Create the table or solution and add depends_on for it. A custom output_stream is written Custom-NAME_CL.
    examples:
      - log: |
          Error: creating Monitor Data Collection Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidOutputTable: Table for output stream 'Custom-Orders_CL' is not available for destination 'logs'.
  - id: sentinel
    match:
      message: is not onboarded to (Microsoft|Azure) Sentinel
      azure.sdk: .+
    confidence: likely
    title: The workspace is not onboarded to Sentinel yet
    explanation: The SecurityInsights solution alone no longer does that.
    fixes:
      - description: >-
          Add azurerm_sentinel_log_analytics_workspace_onboarding, and take the workspace ID from its workspace_id.
    examples:
      - log: |
          Error: creating Sentinel Alert Rule Scheduled (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Workspace 'log-shop' is not onboarded to Microsoft Sentinel.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_solution
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_rule
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_log_analytics_workspace_onboarding
