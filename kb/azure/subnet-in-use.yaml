format: 1
title: The subnet is in use
unmarked: true
match:
  message: InUseSubnetCannotBe(Deleted|Updated)|InUsePrefixCannotBeDeleted|Subnet \S{1,80} is in use by
  azure.sdk: .+
capture:
  - is in use by (?P<user>\S+[^\s.])
causes:
  - id: inline
    when:
      message:
        any:
          - VirtualNetworksClient#CreateOrUpdate
          - ^(creating|updating|creating/updating) Virtual Network
          - Microsoft\.Network/virtualNetworks@
    confidence: likely
    title: Updating the virtual network would delete a subnet that is in use
    explanation: >-
      The request lists all subnets, and Azure deletes any that it leaves out. That happens when inline subnet blocks
      are mixed with azurerm_subnet, or when the network exists but is not in the state.
    fixes:
      - description: Declare subnets in one way only, and import the network if it exists already.
    examples:
      - log: |
          Error: updating Virtual Network "hub" (Resource Group "rg-shop"): network.VirtualNetworksClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InUseSubnetCannotBeDeleted" Message="Subnet web is in use by /subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Network/networkInterfaces/nic-web/ipConfigurations/main and cannot be deleted."
  - id: delegated
    when:
      message: serviceAssociationLinks|networkProfiles
    confidence: likely
    title: A service that was delegated this subnet still holds a link to it
    explanation: >-
      App Service, Container Instances and flexible servers release the link late, or leave it behind when deleted
      while still attached.
    fixes:
      - description: >-
          Disconnect or delete that service, wait a few minutes, and retry. For an orphaned link, attach and detach
          the service again, or ask Azure support. The service loses its private network, or if deleted, its data.
        safety: destructive
    examples:
      - log: |
          Error: deleting Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Subnet Name: "apps"): performing Delete: unexpected status 400 (400 Bad Request) with error: InUseSubnetCannotBeDeleted: Subnet apps is in use by /subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Network/virtualNetworks/hub/subnets/apps/serviceAssociationLinks/AppServiceLink and cannot be deleted.
  - id: attached
    unless:
      message:
        any:
          - VirtualNetworksClient#CreateOrUpdate
          - ^(creating|updating|creating/updating) Virtual Network
          - Microsoft\.Network/virtualNetworks@
          - serviceAssociationLinks
          - networkProfiles
    confidence: likely
    title: A network interface or other resource is still in the subnet
    explanation: >-
      Azure cannot delete or readdress a subnet until it is empty[[, and it holds {user}]]. If you did not mean to
      delete it, see in the plan what forces its replacement.
    fixes:
      - description: Move that resource to another subnet first. If it was just deleted, wait a few minutes and retry.
      - description: Or delete it, once you know that it and its data can go.
        safety: destructive
    examples:
      - log: |
          Error: deleting Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Subnet Name: "web"): performing Delete: unexpected status 400 (400 Bad Request) with error: InUseSubnetCannotBeDeleted: Subnet web is in use by /subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Network/networkInterfaces/nic-web/ipConfigurations/main and cannot be deleted.
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/334
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
