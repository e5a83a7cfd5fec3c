format: 1
title: The connection to Azure closed without an answer
rank: family
unmarked: true
match:
  - message: HTTP response was nil; connection may have been reset
causes:
  - id: dropped
    confidence: possible
    title: The connection to Azure broke before an answer came, and the provider did not retry
    explanation: >-
      It does not repeat a request that may have changed something, and this message hides the network error. Now and
      then, it is a passing fault or a proxy or VPN that cuts connections. Every time, the host is not reachable from
      here, as with a private endpoint.
    fixes:
      - description: >-
          Run again, with fewer requests at once, and upgrade the provider. A resource that was being created may
          exist now and need importing.
        commands:
          - '{tool} {command|apply} -parallelism=3'
      - description: >-
          If it always fails for one host, check that this machine resolves and reaches it, and check HTTPS_PROXY and
          NO_PROXY.
    examples:
      - log: |
          Error: reading Connection String information for Linux App Service "shop": Post "https://management.azure.com/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Web/sites/shop/config/connectionStrings/list?api-version=2023-01-01": HTTP response was nil; connection may have been reset
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/24444
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25589
