format: 1
title: The public IP or network interface is still attached
unmarked: true
match:
  message: PublicIPAddress(CannotBeDeleted|InUse)|PublicIPReferencedByMultipleIPConfigs|\bNicInUse
  azure.sdk: .+
causes:
  - id: reserved
    match:
      message: NicReservedForAnotherVm
      azure.sdk: .+
    confidence: confirmed
    title: Azure keeps the network interface reserved for 180 seconds after its VM failed or was deleted
    explanation: Nothing is wrong with the interface.
    fixes:
      - description: Wait three minutes, and run again.
    examples:
      - log: |
          Error: deleting Network Interface (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Network Interface Name: "nic-web"): performing Delete: unexpected status 400 (400 Bad Request) with error: NicReservedForAnotherVm: Nic(s) in request is reserved for another Virtual Machine for 180 seconds.
  - id: attached
    confidence: likely
    title: The public IP or network interface is still attached to another resource
    explanation: >-
      Each belongs to one user at a time. {tool} deletes it before updating that user, and a VM whose creation failed
      can hold it without being in the state. With count, check that each instance gets its own.
    fixes:
      - description: When replacing a public IP, give it a new name and this block.
        hcl: |
          lifecycle {
            create_before_destroy = true
          }
      - description: >-
          Otherwise detach it in an apply of its own, which ends the traffic to it, or delete the leftover VM with
          what it holds.
        safety: destructive
    examples:
      - log: |
          Error: deleting Public IP "pip-web" (Resource Group "rg-shop"): network.PublicIPAddressesClient#Delete: Failure sending request: StatusCode=400 -- Original Error: Code="PublicIPAddressCannotBeDeleted" Message="Public IP address pip-web can not be deleted since it is still allocated to resource /subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop/providers/Microsoft.Network/networkInterfaces/nic-web/ipConfigurations/main."
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2566
