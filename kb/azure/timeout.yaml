format: 1
title: The provider gave up waiting for Azure
rank: family
unmarked: true
match:
  - message:
      any:
        - '(polling after \w+|WaitForCompletion|waiting for .{1,400}?): .{0,80}context deadline exceeded'
        - timeout while waiting for state to become
    azure.sdk: .+
  - message: context deadline exceeded
    azure.sdk: .+
unless:
  message: dial tcp|Client\.Timeout|proxyconnect
causes:
  - id: slow
    when:
      message: polling after|WaitForCompletion|waiting for
    confidence: likely
    title: The operation outlasted the provider's timeout, and may still be running in Azure
    explanation: >-
      If it finishes there, the resource will exist without being in the state, and the next apply will ask for an
      import. The resource's activity log shows whether it is slow or stuck.
    fixes:
      - description: Check its state in Azure, import it if it exists, and allow more time.
        hcl: |
          timeouts {
            create = "2h"
            update = "2h"
            delete = "2h"
          }
      - description: Or delete it there, once you know that it is new and holds no data.
        safety: destructive
    examples:
      - log: |
          Error: creating Flexible Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Flexible Server Name: "psql-shop"): polling after Create: context deadline exceeded
  - id: no-answer
    unless:
      message: polling after|WaitForCompletion|waiting for
    confidence: possible
    title: Azure gave no usable answer before the provider's timeout
    explanation: >-
      The provider retries silently. Either this machine cannot reach the endpoint, as with a private endpoint,
      firewall or broken DNS, or Azure kept answering with throttling or server errors.
    fixes:
      - description: >-
          Run with TF_LOG=DEBUG to see which host it calls and what comes back, and check that the host is reachable
          from here.
    examples:
      - log: |
          Error: retrieving Namespace (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Namespace Name: "sb-shop"): context deadline exceeded
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/27948
