format: 1
title: The Synapse workspace's firewall blocks this machine
unmarked: true
match:
  message: ClientIpAddressNotAuthorized|PublicNetworkAccessDenied
  azure.sdk: .+
causes:
  - id: blocked
    confidence: likely
    title: The workspace's firewall or private endpoint keeps this machine out
    explanation: >-
      Role assignments, linked services and managed endpoints go through the workspace's own endpoint. A new firewall
      rule takes a minute or more to work.
    fixes:
      - description: Run from the private network.
      - description: >-
          Or add an azurerm_synapse_firewall_rule for this machine's address and depend on it. Everyone who shares the
          address, as hosted runners do, then gets through the firewall.
        safety: destructive
    examples:
      - log: |
          Error: listing Role Definitions: accesscontrol.RoleDefinitionsClient#ListRoleDefinitions: Failure responding to request: StatusCode=403 -- Original Error: autorest/azure: Service returned an error. Status=403 Code="ClientIpAddressNotAuthorized" Message="Client Ip address : 203.0.113.7"
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13510
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_firewall_rule
