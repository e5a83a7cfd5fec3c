format: 1
title: The Bastion subnet's security group lacks required rules
unmarked: true
match:
  message: NetworkSecurityGroupNotCompliantForAzureBastionSubnet|necessary rules for Azure Bastion
  azure.sdk: .+
causes:
  - id: rules
    confidence: confirmed
    title: The security group on AzureBastionSubnet lacks, or would lose, a rule that Bastion requires
    explanation: >-
      Azure checks for explicit rules when the group is associated and on each later change, so separate rule
      resources fail if they are created after the association or destroyed before it.
    fixes:
      - description: >-
          Inbound, allow 443 from Internet, GatewayManager and AzureLoadBalancer, and 8080 and 5701 within
          VirtualNetwork. Outbound, allow 22, 3389, 8080 and 5701 to VirtualNetwork, 443 to AzureCloud and 80 to
          Internet.
      - description: Write the rules inline in the group, or make the association depend on all of them.
    examples:
      - log: |
          Error: creating Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Subnet Name: "AzureBastionSubnet"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: NetworkSecurityGroupNotCompliantForAzureBastionSubnet: Network security group nsg-bastion does not have necessary rules for Azure Bastion Subnet AzureBastionSubnet.
references:
  - https://github.com/MicrosoftDocs/azure-docs/issues/42737
  - https://github.com/MicrosoftDocs/azure-docs/issues/80806
