format: 1
title: Front Door or CDN refuses a change
unmarked: true
causes:
  - id: block-name
    match:
      message: was not found in the configuration file
      resource_type: azurerm_frontdoor
    confidence: confirmed
    title: One block of the Front Door names another that it does not define
    explanation: >-
      Pools, probes, load balancing settings and endpoints refer to each other by name within the one resource.
    fixes:
      - description: Make the name agree with that of the block it refers to, or add that block.
    examples:
      - log: |
          Error: "backend_pool":"web" "health_probe_name":"ping" was not found in the configuration file.

            with azurerm_frontdoor.main,
            on main.tf line 12, in resource "azurerm_frontdoor" "main":
            12: resource "azurerm_frontdoor" "main" {
  - id: no-origin
    match:
      message: at least one enabled origin is created under
      azure.sdk: .+
    confidence: likely
    title: The origin group has no enabled origin yet
    explanation: The route or rule was created before its origin, or the origin is disabled.
    fixes:
      - description: Set enabled = true on the origin, and list it in cdn_frontdoor_origin_ids or depends_on.
    examples:
      - log: |
          Error: creating Cdn Frontdoor Route (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Please make sure that the originGroup is created successfully and at least one enabled origin is created under the origin group.
  - id: associated
    match:
      message: still associated with a (route|security policy)
      azure.sdk: .+
    confidence: likely
    title: A route or security policy still uses this Front Door object
    explanation: '{tool} deletes it before updating what refers to it.'
    fixes:
      - description: >-
          Remove the reference in one apply and the object in the next. For a domain, use
          azurerm_cdn_frontdoor_custom_domain_association.
    examples:
      - log: |
          Error: creating Cdn Frontdoor Custom Domain (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: This resource is still associated with a route. Please delete the association with the route first before deleting this resource.
  - id: dns-record
    match:
      message: still directly or indirectly .{0,40}CNAMEd|delete the (associated )?CNAME record
      azure.sdk: .+
    confidence: likely
    title: A CNAME record still points at the endpoint
    explanation: Azure refuses the deletion to prevent a dangling domain.
    fixes:
      - description: Delete the DNS record first, wait for its TTL, and run again. The name stops resolving.
        safety: destructive
    examples:
      - log: |
          Error: creating Cdn Endpoint Custom Domain (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Cannot delete custom domain www.example.com because it is still directly or indirectly (using "cdnverify" prefix) CNAMEd to CDN endpoint "shop.azureedge.net". Please remove the DNS CNAME record and try again.
  - id: classic
    match:
      message: \(classic\) .{0,30}no longer support
      azure.sdk: .+
    confidence: likely
    title: The classic CDN and Front Door tiers take no new resources
    explanation: They are being retired.
    fixes:
      - description: Use azurerm_cdn_frontdoor_profile with Standard_AzureFrontDoor or Premium_AzureFrontDoor.
    examples:
      - log: |
          Error: creating Cdn Profile (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Azure CDN from Microsoft (classic) no longer support new profile creation.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_route
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_custom_domain_association
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_profile
