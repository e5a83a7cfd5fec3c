format: 1
title: A Marketplace image needs a plan or accepted terms
unmarked: true
match:
  message:
    any:
      - MarketplacePurchaseEligibilityFailed
      - VMMarketplaceInvalidInput
      - ResourcePurchaseValidationFailed
      - not accepted the legal terms
      - requires Plan information
  azure.sdk: .+
causes:
  - id: plan
    when:
      message: VMMarketplaceInvalidInput|Plan information
    confidence: likely
    title: The VM's plan block is missing, or does not match its image
    explanation: >-
      A Marketplace image, and any disk or image made from one, needs its purchase plan. Other images must have none.
    fixes:
      - description: >-
          Copy name, product and publisher from here into a plan block, or remove the block if this prints nothing.
        commands:
          - az vm image show --urn PUBLISHER:OFFER:SKU:latest --query plan
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-fw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: VMMarketplaceInvalidInput: Creating a virtual machine from Marketplace image or a custom image sourced from a Marketplace image requires Plan information in the request.
  - id: terms
    unless:
      message: VMMarketplaceInvalidInput|Plan information
    confidence: likely
    title: The subscription has not accepted the image's Marketplace terms, or may not buy it
    explanation: >-
      Terms are accepted once per subscription and plan. Free and sponsored subscriptions cannot buy paid offers, and
      an organisation can turn purchases off.
    fixes:
      - description: Read and accept them, with azurerm_marketplace_agreement or this command.
        commands:
          - az vm image terms accept --urn PUBLISHER:OFFER:SKU:latest
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-fw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: MarketplacePurchaseEligibilityFailed: Marketplace purchase eligibilty check returned errors. You have not accepted the legal terms on this subscription.
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4678
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/1145
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/marketplace_agreement
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
