format: 1
title: An address range does not fit
unmarked: true
match:
  message: Netcfg(InvalidSubnet|SubnetRange\w+)|VnetAddressSpaces?Overlap\w*
  azure.sdk: .+
causes:
  - id: peered
    match:
      message: VnetAddressSpaceCannotChangeDueToPeerings
      azure.sdk: .+
    confidence: likely
    title: The address space cannot change this way while the network is peered
    explanation: If you did not change it, the network already exists with another range.
    fixes:
      - description: >-
          Match address_space to the existing network.
      - description: >-
          To change it, remove the peerings in one apply and restore them in the next; traffic stops meanwhile.
        safety: destructive
    examples:
      - log: |
          Error: updating Virtual Network (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Name: "hub"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: VnetAddressSpaceCannotChangeDueToPeerings: Address space of the virtual network hub cannot change.
  - id: notation
    match:
      message: InvalidCIDRNotation|InvalidAddressPrefixFormat
      azure.sdk: .+
    confidence: likely
    title: The address prefix is not valid CIDR notation for its size
    explanation: 'The address must be the first of its block: 10.0.1.0/23 is really 10.0.0.0/23.'
    fixes:
      - description: Use the prefix that the error suggests, or compute it with cidrsubnet().
    examples:
      - log: |
          Error: creating Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Subnet Name: "web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidCIDRNotation: The address prefix 10.0.1.0/23 in resource web has an invalid CIDR notation. For the given prefix length, the address prefix should be 10.0.0.0/23.
  - id: peering
    when:
      message: VnetAddressSpaces?Overlap
    confidence: likely
    title: The networks to be peered have overlapping address spaces
    explanation: A network's range may overlap neither its peer's nor that of any other network peered with it.
    fixes:
      - description: Give one of them another address_space.
    examples:
      - log: |
          Error: creating Virtual Network Peering (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Peering Name: "to-hub"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: VnetAddressSpacesOverlap: Cannot create or update peering to-hub. Virtual networks spoke and hub cannot be peered because their address spaces overlap.
  - id: static-address
    match:
      message: PrivateIPAddress(NotInSubnet|InReservedRange|InUse|IsAllocated)
      azure.sdk: .+
    confidence: likely
    title: The static private IP address is not a free address of the subnet
    explanation: >-
      Azure reserves the first four addresses of each subnet and the last, and a dynamic allocation may have taken
      yours.
    fixes:
      - description: Choose another, such as cidrhost(PREFIX, 10), or use Dynamic allocation.
    examples:
      - log: |
          Error: creating Network Interface (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Network Interface Name: "nic-web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PrivateIPAddressInReservedRange: Private static IP address 10.0.1.1 falls within reserved IP range of subnet prefix 10.0.1.0/24.
  - id: subnet
    unless:
      message:
        any:
          - InvalidCIDRNotation
          - InvalidAddressPrefixFormat
          - VnetAddressSpaces?Overlap
          - PrivateIPAddress(NotInSubnet|InReservedRange|InUse|IsAllocated)
    confidence: likely
    title: The subnet's range is outside the virtual network's address space, or overlaps another subnet
    explanation: >-
      Each prefix must lie wholly inside address_space and share no address with a sibling, including subnets made
      outside this state.
    fixes:
      - description: Compare the ranges, and derive the subnets with cidrsubnet().
        commands:
          - az network vnet show --resource-group {azure.resource_group|RESOURCE_GROUP} --name VNET --query '[addressSpace, subnets[].addressPrefix]'
      - description: >-
          When you resize several subnets at once, a new range can overlap one that has not moved yet: change them one
          apply at a time.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/10826
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11525
    examples:
      - log: |
          Error: creating Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Subnet Name: "web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: NetcfgSubnetRangeOutsideVnet: Subnet 'web' is not valid because its IP address range is outside the IP address range of virtual network 'hub'.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
