format: 1
title: The App Service plan does not allow this
unmarked: true
match:
  - message:
      any:
        - Requested features? .{0,60}not (available|supported) in resource group
        - pricing tier .{0,40}is not allowed in this resource group
        - Linux (dynamic )?workers are not available in resource group
        - conflict\. AlwaysOn cannot be set
        - 64 Bit worker processes cannot be used
        - exceeds the number of slots allowed
        - does not support slots
        - Server farm .{1,80} cannot be deleted because it has
    azure.sdk: .+
  - message: always_on cannot be set to true when using Free
  - message: always_on feature has to be turned off before
  - message: uses AlwaysOn feature which is not allowed|uses x64 worker process which is not allowed
    azure.sdk: .+
causes:
  - id: network-limit
    match:
      message: App Service Plan VNET limit
      azure.sdk: .+
    confidence: confirmed
    title: The plan is already integrated with as many subnets as it can be
    explanation: The limit is per plan, and counts every app and slot on it.
    fixes:
      - description: Point its apps at the same subnet, or put this app on another plan.
    examples:
      - log: |
          Error: updating App Service (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          App Service Name: "app-shop"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: Conflict: Adding this VNET would exceed the App Service Plan VNET limit of 2.
  - id: move
    match:
      message: due to hosting constraints
      azure.sdk: .+
    confidence: likely
    title: The app cannot move to that plan
    explanation: >-
      An app moves only between plans of the same resource group, region, operating system and underlying hardware.
    fixes:
      - description: Scale the present plan instead, or recreate the app on the new one, which loses its files.
        commands:
          - '{tool} apply -replace={address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: updating App Service (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          App Service Name: "app-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Cannot change the site app-shop to the App Service Plan asp-new due to hosting constraints.
  - id: wrong-plan
    match:
      message: specified Service Plan is not a (Linux|Windows)|is not valid for a flex consumption function app
    confidence: confirmed
    title: The plan is of another operating system or tier than this app needs
    explanation: >-
      Linux and Windows apps each need a plan with that os_type, and Flex Consumption apps one with sku_name = "FC1".
    fixes:
      - description: Point service_plan_id at a matching plan, or use the resource type for the plan's system.
    examples:
      - log: |
          Error: the sku name is Y1 which is not valid for a flex consumption function app
  - id: linux-group
    match:
      message: cannot be created in the current resource group because it is hosting (Linux|Windows) apps
      azure.sdk: .+
    confidence: likely
    title: This resource group cannot hold plans of both kinds
    explanation: A group is tied to the infrastructure of the first plan made in it.
    fixes:
      - description: Put the plan in a new resource group.
    examples:
      - log: |
          Error: creating App Service Plan (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: The requested app service plan cannot be created in the current resource group because it is hosting Linux apps. Please choose a different resource group or create a new one.
  - id: resource-group
    when:
      message: resource group\b(?! Name| ")
    confidence: likely
    title: This resource group is tied to App Service hardware that lacks the plan's OS or tier
    explanation: >-
      The first plan in a group and region fixes where later ones go, so Linux, Consumption and newer Premium plans
      may not fit beside it.
    fixes:
      - description: Create the plan in a new resource group.
    examples:
      - log: |
          Error: creating App Service Plan "asp-shop" (Resource Group "rg-shop"): web.AppServicePlansClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="Requested feature is not available in resource group rg-shop. Please try using a different resource group or create a new one."
  - id: has-apps
    when:
      message: cannot be deleted because
    confidence: likely
    title: The plan is being deleted or replaced while apps still run on it
    explanation: A new name, OS or location replaces a plan, and its apps and slots must move first.
    fixes:
      - description: Create the new plan under another name, move the apps to it, and then remove the old one.
    examples:
      - log: |
          Error: deleting App Service Plan "asp-shop" (Resource Group "rg-shop"): web.AppServicePlansClient#Delete: Failure sending request: StatusCode=409 -- Original Error: Code="Conflict" Message="Server farm 'asp-shop' cannot be deleted because it has web app(s) web-shop assigned to it."
  - id: tier
    unless:
      message: resource group\b(?! Name| ")|cannot be deleted because
    confidence: likely
    title: The plan's tier does not have this feature
    explanation: >-
      Free, Shared and Consumption plans have no Always On, which web apps turn on by default. Free and Shared run
      only 32-bit workers, and slots need Standard or above.
    fixes:
      - description: Set always_on = false and use_32_bit_worker = true in site_config, or choose a higher sku_name.
    examples:
      - log: |
          Error: creating Linux Web App "web-shop" (Resource Group "rg-shop"): web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=409 -- Original Error: Code="Conflict" Message="There was a conflict. AlwaysOn cannot be set for this site as the plan does not allow it."
      - log: |
          Error: always_on cannot be set to true when using Free, F1, D1 Sku
      - log: |
          Error: always_on feature has to be turned off before switching to a free/shared Sku
      - log: |
          Error: unexpected status 409 with response: {"Code":"Conflict","Message":"Cannot update the site 'shop' because it uses AlwaysOn feature which is not allowed in the target compute mode."}
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/service_plan
  - https://github.com/cloud-custodian/cloud-custodian/issues/4685
  - https://github.com/Azure/azure-libraries-for-java/issues/536
