format: 1
title: The subscription may not use this region
unmarked: true
match:
  message:
    any:
      - LocationIsOfferRestricted
      - ProvisioningDisabled
      - RegionDoesNotAllowProvisioning
      - RegionIsOfferRestricted
      - (Provisioning is|Subscriptions are) restricted (from provisioning )?in
      - not accepting (new customers|creation of new)
      - scale operation is not allowed for this subscription
      - best available regions
      - '''Version'' should be in: \[\]'
      - experiencing high demand in
      - ProvisionNotSupportedForRegion
  azure.sdk: .+
place:
  argument: location
causes:
  - id: zone-redundancy
    when:
      message: Provisioning of zone redundant database
    confidence: likely
    title: The subscription may not create zone-redundant databases in this region
    explanation: Some modules turn zone redundancy on by default.
    fixes:
      - description: Set zone_redundant = false, use another region, or ask for zone access in a quota request.
    examples:
      - log: |
          Error: creating Database (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Database Name: "orders"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "ProvisioningDisabled"
          Code: ""
          Message: "Provisioning of zone redundant database/pool is not supported for your current request."
          Activity Id: ""
  - id: restricted
    confidence: likely
    title: Azure does not let this subscription create this service in this region
    explanation: >-
      Busy regions are closed to some subscriptions, above all free, student and sponsored ones. The configuration is
      otherwise fine, and retrying rarely helps.
    fixes:
      - description: >-
          Choose another location, or ask for region access in a quota support request. A half-created resource keeps
          its name, so change that too.
    examples:
      - log: |
          Error: creating Flexible Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Flexible Server Name: "psql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "LocationIsOfferRestricted"
          Code: ""
          Message: "Subscriptions are restricted from provisioning in location 'eastus'. Try again in a different location."
          Activity Id: ""
      - log: |
          Error: creating App Service Plan (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          App Service Plan Name: "shop"): performing CreateOrUpdate: unexpected status 401 (401 Unauthorized) with error: Unauthorized: The scale operation is not allowed for this subscription in this region. Try selecting different region or scale option.
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21306
