format: 1
title: Azure reports a conflict
rank: fallback
unmarked: true
match:
  azure.status: '409'
  azure.sdk: .+
causes:
  - id: state
    confidence: possible
    title: The request conflicts with the present state of this {azure.kind|resource}[[ ({azure.code})]]
    explanation: >-
      Azure uses 409 for a change that is still running, a name that is taken, and a setting that the SKU or the
      current state forbids.[[ It said: {azure.reason}]][[ The details add: {azure.inner_reason}]]
    fixes:
      - description: >-
          Run again in a few minutes. If the answer is the same, look the operation up in the resource group's
          activity log, and change the setting that it names.
    examples:
      - log: |
          Error: creating Database (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Database Name: "shop"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: DatabaseNotInStateToFailover: The database is currently in a state such that failover cannot be issued.
references:
  - https://github.com/hashicorp/go-azure-sdk/issues/889
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22768
