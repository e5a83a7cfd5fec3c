format: 1
title: The resource exists in Azure but not in the state
unmarked: true
match:
  - message: already exists - to be managed via Terraform|this (resource|association) needs to be imported into the State
  - message: CosmosDB Account \S{1,60} already exists, please import the resource
capture:
  - resource with the ID \\?"(?P<id>[^"\\]+)\\?" already exists
  - documentation for \\?"(?P<type>\w+)
causes:
  - id: exists
    confidence: likely
    title: This {type|resource} already exists in Azure
    explanation: >-
      It was made by hand, by a policy, by another configuration, or by an apply that failed or timed out before
      recording it. If everything seems new to {tool}, the state is the wrong one, or CI does not keep it: mend the
      backend first. Do not import it if another block here manages it: a block meant for another subscription may lack
      its `provider` alias.
    fixes:
      - description: If this block should manage it, import it and check the plan.
        hcl: |
          import {
            to = {address|TYPE.NAME}
            id = "{id|RESOURCE_ID}"
          }
      - description: >-
          Otherwise choose another name, or read it with a data source. Check that no two blocks or instances produce
          the same name.
      - description: >-
          A policy often adds a diagnostic setting of its own, and a setting outlives its deleted resource. Import it,
          or use another name.
        when:
          type: azurerm_monitor_diagnostic_setting
      - description: >-
          The vault already has a policy for this object ID: from an inline access_policy block, a second resource for
          the same principal, or a recovered soft-deleted vault. Declare it once only.
        when:
          type: azurerm_key_vault_access_policy
      - description: It may also be declared inline in its parent, or attached by a policy. Keep one of the two.
        when:
          type: azurerm_(subnet|network_security_rule|route|subnet_\w+_association)
      - description: Azure creates this one by itself, so import it rather than renaming.
        when:
          type: azurerm_(network_watcher|security_center_\w+|resource_provider_registration|marketplace_agreement)
    references:
      - https://github.com/microsoft/AzureTRE/issues/3493
    examples:
      - log: |
          Error: A resource with the ID "/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop" already exists - to be managed via Terraform this resource needs to be imported into the State. Please see the resource documentation for "azurerm_resource_group" for more information.

            with azurerm_resource_group.main,
            on main.tf line 12, in resource "azurerm_resource_group" "main":
            12: resource "azurerm_resource_group" "main" {
        says:
          - to = azurerm_resource_group.main
          - id = "/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop"
      - log: |
          Error: CosmosDB Account cosmos-shop already exists, please import the resource via terraform import

            with azurerm_cosmosdb_account.main,
            on main.tf line 12, in resource "azurerm_cosmosdb_account" "main":
            12: resource "azurerm_cosmosdb_account" "main" {
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22395
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28797
