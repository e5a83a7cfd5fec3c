format: 1
title: An Application Gateway's listeners, probes or firewall do not fit together
unmarked: true
causes:
  - id: firewall-sku
    match:
      message: ApplicationGatewayFirewallCannotBeEnabledForSelectedSku
      azure.sdk: .+
    confidence: confirmed
    title: The gateway has firewall settings, but not the WAF tier
    explanation: Standard_v2 takes neither waf_configuration nor a firewall policy.
    fixes:
      - description: Set the name and tier in sku to "WAF_v2".
      - description: Or remove waf_configuration and firewall_policy_id, which leaves requests unfiltered.
        safety: destructive
    examples:
      - log: |
          Error: updating Application Gateway "agw-shop" (Resource Group "rg-shop"): network.ApplicationGatewaysClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="ApplicationGatewayFirewallCannotBeEnabledForSelectedSku" Message="Application Gateway /subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Network/applicationGateways/agw-shop does not support WebApplicationFirewall with the selected SKU tier Standard_v2"
  - id: name
    match:
      message: Resource \S+/applicationGateways/[^/ ]+/(?P<part>\w+/[^/ ]+) referenced by resource \S+/applicationGateways/
      azure.sdk: .+
    confidence: likely
    title: One block of the gateway names {part|another block}, which it does not define
    explanation: >-
      Listeners, rules, probes, pools and certificates refer to each other by name within the one resource.
    fixes:
      - description: >-
          Make the name agree with that of the block it refers to, for example through a local, or add that block.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidResourceReference: Resource /subscriptions/0/applicationGateways/agw/probes/web referenced by resource /subscriptions/0/applicationGateways/agw/backendHttpSettingsCollection/web was not found.
  - id: port
    match:
      message: ApplicationGateway\w*UsingSame\w*Port\w*
      azure.sdk: .+
    confidence: likely
    title: Two listeners or frontend ports of the gateway use the same port
    explanation: Each port is declared once, and listeners can share it only with different host names.
    fixes:
      - description: >-
          Keep one frontend_port for each number, and give each http_listener on it its own host_name.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: ApplicationGatewayFrontendPortsUsingSamePortNumber: Two frontend ports use port 443.
  - id: probe
    match:
      message: ApplicationGatewayProbe\w*(Host|Protocol)\w*|ApplicationGatewayBackendHttpSettingsIncompatibleProbe\w+
      azure.sdk: .+
    confidence: likely
    title: A probe's host or protocol does not suit its backend settings
    explanation: >-
      A probe needs either host or pick_host_name_from_backend_http_settings, and the latter needs a host name in
      those settings.
    fixes:
      - description: >-
          Set host on the probe, or pick_host_name_from_backend_address in backend_http_settings. Use the same
          protocol in both.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: ApplicationGatewayProbeHostIsNull: Host can only be null when pickHostNameFromBackendHttpSettings is set to true.
  - id: firewall
    match:
      message: ApplicationGatewayFirewallNotConfiguredForSelectedSku|ApplicationGatewayWafConfiguration\w+
      azure.sdk: .+
    confidence: likely
    title: A WAF_v2 gateway needs a firewall policy
    explanation: The inline waf_configuration is being retired.
    fixes:
      - description: Create an azurerm_web_application_firewall_policy and set firewall_policy_id.
      - description: Or use Standard_v2, which leaves requests unfiltered.
        safety: destructive
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: ApplicationGatewayFirewallNotConfiguredForSelectedSku: Application Gateway with the selected SKU tier WAF_v2 must have a valid WAF policy or configuration
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_gateway
