format: 1
title: A firewall rule names an unusable subnet or address
unmarked: true
match:
  - message: SubnetsHaveNoServiceEndpointsConfigured|do(es)? not have ServiceEndpoints? for|VirtualNetworkRuleBadRequest
    azure.sdk: .+
  - message: networkAcls\.ipRule|belong to .{0,40}(private|reserved)|Invalid value found at properties\.networkAcls\.ipRules
    azure.sdk: .+
  - message: must start with IPV4 address and/or slash, number of bits \(0-30\)|must be public ip address
capture:
  - ServiceEndpoints? for (?P<service>Microsoft\.\w+)
unless:
  provider: (?!az).+
causes:
  - id: resource-rule
    match:
      message: networkAcls\.resourceAccessRules
      azure.sdk: .+
    confidence: likely
    title: A private_link_access rule names a resource that the account cannot admit
    explanation: >-
      endpoint_resource_id takes a service instance of a supported type in the same tenant, not a private endpoint or
      a subnet.
    fixes:
      - description: >-
          Pass the ID of the service itself, such as a workspace or a SQL server, or remove the block; a private
          endpoint needs no rule.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/24566
    examples:
      - log: |
          Error: updating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "stshop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidValuesForRequestParameters: Values for request parameters are invalid: networkAcls.resourceAccessRules[*].resourceId.
  - id: endpoint
    when:
      message: ServiceEndpoint|VirtualNetworkRule
    confidence: likely
    title: The subnet has no service endpoint for {service|this service}
    explanation: A firewall can admit a subnet only if that subnet routes to the service through a service endpoint.
    fixes:
      - description: >-
          Add {service|the service} to the subnet's service endpoints, and refer to the subnet by attribute so that it
          is updated first.
      - description: For a subnet in another region than the account, use Microsoft.Storage.Global.
        when:
          message: Microsoft\.Storage
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16547
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/21603
    examples:
      - log: |
          Error: updating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "stshop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: NetworkAclsValidationFailure: Validation of network acls failure: SubnetsHaveNoServiceEndpointsConfigured:Subnets web of virtual network hub do not have ServiceEndpoints for Microsoft.Storage resources configured.
  - id: address
    unless:
      message: ServiceEndpoint|VirtualNetworkRule
    confidence: likely
    title: ip_rules takes only public IPv4 addresses and ranges
    explanation: Private ranges are refused, and storage accounts also refuse /31 and /32.
    fixes:
      - description: Write a single address without a prefix, and admit private networks by subnet ID.
    examples:
      - log: |
          Error: updating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "stshop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidValuesForRequestParameters: Values for request parameters are invalid: networkAcls.ipRule[*].value.
      - log: |
          Error: "network_rules.0.ip_rules.0" must be public ip address but got "10.0.0.4"
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
examples:
  - log: |
      Error: "address" must be public ip address

        with example_thing.main,
        on main.tf line 1, in resource "example_thing" "main":
         1: resource "example_thing" "main" {
    cause: null
