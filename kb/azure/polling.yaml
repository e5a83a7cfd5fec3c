format: 1
title: The provider could not follow an operation
rank: family
unmarked: true
match:
  - message:
      any:
        - pollingTracker\w+#\w+
        - the response did not contain a body
        - to be returned from the LRO API
        - unexpected status 20\d
        - 'RESPONSE 20\d:'
        - 'polling after \w+: polling failed$'
        - '(?-i:unmarshal)(l?ing)? .{0,60}json: cannot unmarshal'
        - Error occurred unmarshalling JSON
    azure.sdk: .+
  - message: '`?result\.Status`? was nil/empty'
    azure.sdk: .+
  - message: 'pollingTracker\w+#\w+: (the response did not contain a body|missing status property)'
causes:
  - id: unreadable
    confidence: likely
    title: Azure answered in a form that this provider release cannot read
    explanation: >-
      That is a mismatch between the provider and the API, not a fault in your configuration. The operation may have
      succeeded without being recorded.
    fixes:
      - description: >-
          Upgrade the provider, or go back to the last release that worked; with azapi, try another API version. Then
          check the resource in Azure, and import it if it exists.
        commands:
          - '{tool} init -upgrade'
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22771
    examples:
      - log: |
          Error: creating or updating Named Value (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Named Value: "region"): polling after CreateOrUpdate: expected either `provisioningState` or `status` to be returned from the LRO API but both were empty
      - log: |
          Error: creating Cluster "sf-shop" (Resource Group "rg-shop"): polling after CreateOrUpdate: `result.Status` was nil/empty - `op.Status` was "Deploying" / `op.Properties.ProvisioningState` was ""
      - log: |
          Error: waiting for creation of Api: pollingTrackerBase#baseCheckForErrors: missing status property in Azure-AsyncOperation response body: StatusCode=0
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27839
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30217
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22771
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17206
