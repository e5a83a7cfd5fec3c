format: 1
title: Azure's reply lacks a part that the provider expects
rank: fallback
match:
  - message: '`[\w.]{1,80}` was nil'
    provider: azurerm
  - summary:
      any:
        - (was|is|are|were) .?(nil|null)\b
        - \bnil (or |/ ?)?(empty|missing)
        - empty or nil
        - \b(returned|with|unexpected|contained|received|got|a) (nil|null)\b
        - '^(error:? )?nil '
        - (cannot|error|failure|could not) read(ing)? .{0,400}\bID\b
        - '^reading ID (for|of) '
        - has no (resource )?ID$
        - \b(ID|model|properties|payload|state)\W? (is|was|were) empty
        - got empty Model
        - 'returned (with no|without any) '
        - was not returned
        - '(with|returned) an empty '
        - Location header missing
        - generating import ID
        - could not (read|retrieve|determine) (the )?(properties|model|context deadline)
    provider: azurerm|azuread|azapi
  - message:
      - any:
          - (was|is|are|were) .?(nil|null|empty)\b
          - \bnil (or )?(empty|missing)
          - 'returned (with no|without any) '
          - 'did not return an? '
          - got empty
      - \((Subscription:|Resource Group) "
  - summary: ^(error:? )?(internal.error|API error):|context (has no|had no|was missing a) deadline
    provider: azurerm|azuread|azapi
  - message: &no-reason
      any:
        - '^(error:? |failed )?(retrieving|reading|checking|waiting for|parsing|converting|setting)\b(?:[^:]|: \")*$'
        - '^(error:? |failed )?(determining|decoding)\b(?:[^:]|: \")*$'
        - '^(error:? |failed )?(unable to|could not) (assert|determine|derive|read|parse|decode|convert)\b(?:[^:]|: \")*$'
        - '^(error:? |failed )?(?-i:unexpected|unhandled|unknown|unrecognised|expected a delivery rule)\b(?:[^:]|: \")*$'
    provider: azurerm|azuread
  - summary: ^(error:? )?.{0,300}unexpected number of (results|replica sets)
    provider: azurerm|azuread
  - message: ^Bad API response|(was|is) nil\b|\bnil (object )?ID|nil/empty
    provider: azuread
unless:
  azure.status: .+
  azure.code: .+
  message: HTTP response was nil|^Invalid |^Attempt to|^Iteration over|must (not )?be|cannot be|Provider (produced|returned)
overrides:
  - providers/api-already-exists
  - azure/provider-check
causes:
  - id: no-reason
    when:
      message: *no-reason
    unless:
      message: \bnil\b|empty|\bID$
    confidence: possible
    title: The provider stopped without giving a reason
    explanation: >-
      Either the message is cut short, or this release met a reply or a value that it does not handle and dropped the
      details.
    fixes:
      - description: >-
          Upgrade the provider, or pin the last release that worked. If it still fails, the last reply in a debug log
          shows what it met.
        commands:
          - TF_LOG=DEBUG TF_LOG_PATH=debug.log {tool} {command|apply}
    examples:
      - log: |
          Error: retrieving encryption for Factory (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Factory Name: "adf-shop")

            with azurerm_data_factory_customer_managed_key.main,
            on main.tf line 12, in resource "azurerm_data_factory_customer_managed_key" "main":
            12: resource "azurerm_data_factory_customer_managed_key" "main" {
  - id: nil
    confidence: possible
    title: Azure returned the object without a part that the provider expects
    explanation: >-
      The object may be half-created, just deleted or not replicated yet, or this provider release does not handle
      its kind.
    fixes:
      - description: >-
          Run again, importing the object if it was created. If it repeats, upgrade the provider, or pin the last
          release that worked, and report it there.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: retrieving Storage Account: `properties` was nil

            with azurerm_storage_account.shop,
      - log: |
          Error: Cannot read ID for Analytics Services Server "asshop" (Resource Group "rg-shop")

            with azurerm_analysis_services_server.main,
            on main.tf line 12, in resource "azurerm_analysis_services_server" "main":
            12: resource "azurerm_analysis_services_server" "main" {
      - log: |
          Error: API returned group with nil object ID

            with azuread_group.main,
            on main.tf line 12, in resource "azuread_group" "main":
            12: resource "azuread_group" "main" {
      - log: |
          Error: retrieving Workspace (Subscription: "0000" Resource Group Name: "shop" Workspace Name: "models"): `sku` was nil or empty
      - log: |
          Error: internal-error: context had no deadline

            with azurerm_storage_account.assets,
            on main.tf line 1, in resource "azurerm_storage_account" "assets":
      - log: |
          Error: unexpected number of replica sets for Domain Service (Name: "shop", Resource Group: "shop"): expected 1, saw 2

            with azurerm_active_directory_domain_service.main,
            on main.tf line 1, in resource "azurerm_active_directory_domain_service" "main":
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/18268
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/CHANGELOG-v1.md
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/network/network_interface_backend_address_pool_association_resource.go
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/207
