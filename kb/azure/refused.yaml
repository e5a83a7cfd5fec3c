format: 1
title: An Azure service refused the caller
rank: fallback
unmarked: true
match:
  azure.status: 401|403
  azure.sdk: .+
causes:
  - id: access
    confidence: possible
    title: The service refused this identity or this network[[ ({azure.code})]]
    explanation: >-
      This is not Resource Manager's usual AuthorizationFailed, so the service itself probably refused. Many have data
      roles apart from Owner and Contributor, and firewalls of their own.
    fixes:
      - description: >-
          Check the caller's data role on the resource, its public network access and IP rules, and that the token is
          for the right tenant.
    examples:
      - log: |
          Error: retrieving Index (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Index Name: "products"): unexpected status 403 (403 Forbidden) received with no body
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/16980
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22262
