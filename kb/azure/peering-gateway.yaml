format: 1
title: A peering's gateway settings do not fit
unmarked: true
match:
  - message:
      any:
        - RemoteVnetHasNoGateways
        - AnotherPeeringAlreadyUsesRemoteGateways
        - ParentVnetAlreadyHasGateways
        - RemoteVnetGatewayNotProvisioned
    azure.sdk: .+
  - message: has AllowGatewayTransit flag set to false
    azure.sdk: .+
causes:
  - id: disconnected
    match:
      message: RemotePeeringIsDisconnected
      azure.sdk: .+
    confidence: confirmed
    title: The other side of the peering is left over from an earlier one
    explanation: >-
      Once one side or its network is deleted, the other stays Disconnected and cannot be reused. If this recurs,
      something replaces the network or the peering on every apply.
    fixes:
      - description: >-
          Delete or replace the peering on the remote network, then run again. Look in the plan for what forces the
          replacement, often an ID or location read from a data source. No traffic passes between the networks until
          both sides are peered again.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/14051
    examples:
      - log: |
          Error: creating Virtual Network Peering (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Peering Name: "to-hub"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: RemotePeeringIsDisconnected: Cannot create or update peering to-hub because remote peering to-spoke referencing parent virtual network spoke is in Disconnected state.
  - id: gateway
    confidence: likely
    title: use_remote_gateways is set on a peering that cannot use it
    explanation: >-
      The remote network needs a finished gateway and allow_gateway_transit on its side. This network may have no
      gateway of its own, and only one such peering.
    fixes:
      - description: >-
          Set use_remote_gateways = false if the hub has no gateway; some modules default it to true. Otherwise make
          this peering depend on the gateway and on the hub's side of the peering.
    references:
      - https://github.com/hashicorp/terraform/issues/30569
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2872
    examples:
      - log: |
          Error: creating Virtual Network Peering (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Peering Name: "to-hub"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: RemoteVnetHasNoGateways: Peering to-hub cannot have UseRemoteGateway flag set to true because remote virtual network hub referenced by the peering does not have any gateways.
      - log: |
          Error: network.VirtualNetworkPeeringsClient#CreateOrUpdate: Peering to-hub cannot have UseRemoteGateways flag set to true, because corresponding remote peering has AllowGatewayTransit flag set to false.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_peering
