format: 1
title: The provider has no subscription ID
unmarked: true
match:
  message:
    any:
      - subscription_id.? is a required provider property
      - subscription ID could not be determined and was not specified
      - Subscription ID must be configured for the AzureRM provider
place:
  block: provider
causes:
  - id: not-set
    confidence: confirmed
    title: The azurerm provider was given no subscription ID
    explanation: >-
      azurerm 4.0 stopped taking the Azure CLI's default subscription, so a configuration that worked on 3.x fails
      after an upgrade. Later 4.x releases take it again, but only with a CLI login. Every provider block needs one,
      aliased blocks too.
    fixes:
      - description: Set subscription_id in the provider "azurerm" block, or export it.
        commands:
          - export ARM_SUBSCRIPTION_ID=$(az account show --query id -o tsv)
    examples:
      - log: |
          Error: `subscription_id` is a required provider property when performing a plan/apply operation
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/4.0-upgrade-guide
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs
