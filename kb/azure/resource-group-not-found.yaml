format: 1
title: The resource group was not found
unmarked: true
match:
  - message: ResourceGroupNotFound|Resource group '[^']{1,90}' could not be found
    azure.sdk: .+
  - message: Resource Group "[^"]{1,90}" was not found
unless:
  message:
    any:
      - Failed to get existing workspaces
      - Error (loading|refreshing|acquiring|locking) (the )?state
      - Failed to load state
      - Error inspecting states
      - retrieving container client
causes:
  - id: lookup
    when:
      block_type: data
    confidence: likely
    title: The provider's subscription has no resource group[[ `{azure.resource_group}`]] at the time of the lookup
    explanation: >-
      A data source is read while planning, so it cannot find a group that the same run creates. Otherwise the name or
      the subscription is wrong.
    fixes:
      - description: Refer to the azurerm_resource_group resource instead, or check the name and subscription.
        commands:
          - az group list -o table
      - description: >-
          If this run creates the group, add depends_on for it to the module call, or upgrade the module to a release
          that does not look it up.
        when:
          address: module\..+
    references:
      - https://github.com/Azure/terraform-azurerm-aks/issues/430
    examples:
      - log: |
          Error: Error: Resource Group "rg-shop" was not found

            with data.azurerm_resource_group.main,
            on main.tf line 12, in data "azurerm_resource_group" "main":
            12: data "azurerm_resource_group" "main" {
  - id: missing
    unless:
      block_type: data
    confidence: likely
    title: The resource group[[ `{azure.resource_group}`]] does not exist yet, or is in another subscription
    explanation: >-
      If this configuration creates it, a name given as a string or variable creates no dependency, so both are
      created at once.
    fixes:
      - description: >-
          Set resource_group_name = azurerm_resource_group.NAME.name. For an existing group, check the provider's
          subscription.
        commands:
          - az group show --name {azure.resource_group|NAME}
      - description: >-
          If the group was created moments ago and is referred to that way, Azure has not replicated it yet: run
          again.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18268
    examples:
      - log: |
          Error: creating Virtual Network (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Network Name: "hub"): performing CreateOrUpdate: unexpected status 404 (404 Not Found) with error: ResourceGroupNotFound: Resource group 'rg-shop' could not be found.
        says:
          - --name rg-shop
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4682
