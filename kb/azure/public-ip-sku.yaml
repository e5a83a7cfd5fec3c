format: 1
title: The public IP's SKU or allocation is not allowed
unmarked: true
match:
  - message:
      any:
        - BasicSkuPublicIpCountLimitReached
        - StandardAndStaticIPAllocation
        - PublicIPAndLBSkuDoNotMatch
        - DifferentSkuLoadBalancersAndPublicIP
        - Basic SKU public IP
        - StandardSkuPublicIPAddressesMust
    azure.sdk: .+
  - message: Static IP allocation must be used when creating Standard SKU|allocation_method.? must be set to .?Static.? when .?sku
  - message: PublicIpWithBasicSkuNotAllowed
    azure.sdk: .+
causes:
  - id: standard-static
    confidence: likely
    title: The public IP must be Standard SKU with Static allocation
    explanation: >-
      Basic public IPs are retired, so new ones are refused, and only Basic allowed Dynamic. The default SKU changed
      from Basic to Standard in azurerm 4.0.
    fixes:
      - description: >-
          Set both, and use Standard for any load balancer too. A Standard address admits nothing until a network
          security group allows it.
        hcl: |
          sku               = "Standard"
          allocation_method = "Static"
    examples:
      - log: |
          Error: creating Public Ip Address "pip-web" (Resource Group "rg-shop"): network.PublicIPAddressesClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="IPv4BasicSkuPublicIpCountLimitReached" Message="Cannot create more than 0 IPv4 Basic SKU public IP addresses for this subscription in this region."
      - log: |
          Error: creating Virtual Network Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Gateway Name: "vgw-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PublicIpWithBasicSkuNotAllowedOnVPNGateways: Basic IP configuration for VPN Virtual Network Gateways is not supported.
      - log: |
          Error: static IP allocation must be used when creating Standard SKU public IP addresses
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip
  - https://github.com/daveprowse/tac-course/issues/5
