format: 1
title: A private endpoint or its DNS link is invalid
unmarked: true
match:
  - message:
      any:
        - IncorrectPrivateLinkServiceConnectionGroupId
        - MissingParameterOnPrivateLinkServiceConnection
        - PrivateEndpointCannotBeCreatedInSubnetThatHasNetworkPoliciesEnabled
        - PrivateLinkServiceCannotBeCreatedInSubnetThatHasNetworkPoliciesEnabled
        - cannot be linked to multiple zones with overlapping namespaces
        - is already linked to the virtual network
    azure.sdk: .+
  - message: Invalid groupId
    azure.sdk: .+
causes:
  - id: zone-ids
    match:
      message: InvalidPrivateDnsZoneIds
      azure.sdk: .+
    confidence: likely
    title: private_dns_zone_ids holds a zone that does not exist
    explanation: The ID is empty, or was put together from a wrong subscription, resource group or zone name.
    fixes:
      - description: >-
          Create the privatelink zone first and pass its `.id`; for a central zone, read it with a provider alias for
          its subscription.
    references:
      - https://github.com/Azure/missionlz/issues/1029
    examples:
      - log: |
          Error: creating Private Dns Zone Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Private Dns Zone Group Name: "default"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidPrivateDnsZoneIds: Private Dns Zone group default has invalid private dns zone ids .
  - id: one-subresource
    match:
      message: OnlyOneGroupIdPermitted
      azure.sdk: .+
    confidence: confirmed
    title: A private endpoint can serve only one subresource of this service
    explanation: subresource_names is a list, but Azure takes a single name for its own services.
    fixes:
      - description: Create one azurerm_private_endpoint for each name, for example with for_each.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5820
    examples:
      - log: |
          Error: creating Private Endpoint (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Private Endpoint Name: "pe-files"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: OnlyOneGroupIdPermitted: Private link service connection files has the following group Ids: blob, file. Only one group Id is permitted when connecting to a first-party resource.
  - id: zone-link
    when:
      message: linked to
    confidence: likely
    title: The virtual network is already linked to a private DNS zone of this name
    explanation: A network can have one link per zone name, even if the zones are in different resource groups.
    fixes:
      - description: Reuse the zone that is linked, often a central one, instead of creating another zone or link.
    examples:
      - log: |
          Error: creating Virtual Network Link (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Link Name: "hub"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: A virtual network cannot be linked to multiple zones with overlapping namespaces.
  - id: policies
    when:
      message: NetworkPoliciesEnabled
    confidence: likely
    title: The subnet has private link network policies on
    explanation: 'The old enforce_private_link_* arguments were inverted: true turned the policies off.'
    fixes:
      - description: >-
          On the subnet, set private_endpoint_network_policies = "Disabled", or for a private link service,
          private_link_service_network_policies_enabled = false. Network security groups and routes then do not apply
          to those endpoints.
        safety: destructive
    examples:
      - log: |
          Error: creating Private Endpoint (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Private Endpoint Name: "pe-db"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PrivateEndpointCannotBeCreatedInSubnetThatHasNetworkPoliciesEnabled: Private endpoint pe-db cannot be created in a subnet data since it has private endpoint network policies enabled.
  - id: subresource
    unless:
      message: linked to|NetworkPoliciesEnabled
    confidence: likely
    title: subresource_names is missing, or is not one that the target offers
    explanation: >-
      Each service has fixed names, such as blob, vault, sqlServer or sites, and some compare them with their case.
    fixes:
      - description: Use a groupId from this list.
        commands:
          - az network private-link-resource list --id TARGET_RESOURCE_ID
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/9058
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11778
    examples:
      - log: |
          Error: creating Private Endpoint (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Private Endpoint Name: "pe-db"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: IncorrectPrivateLinkServiceConnectionGroupId: Call to Microsoft.Sql/servers failed.
      - log: |
          Error: creating Private Endpoint "chat" (Resource Group "shop"): network.PrivateEndpointsClient#CreateOrUpdate: Call to Microsoft.SignalRService/SignalR failed. Error message: Invalid groupId
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_endpoint
