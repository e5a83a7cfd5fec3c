format: 1
title: A diagnostic setting does not suit its target
unmarked: true
match:
  message:
    any:
      - Category(Group)?:? '[^']{1,80}' is not supported
      - does not support diagnostic settings
      - Data sinks can.t be reused
      - Diagnostic settings does not support retention
  azure.sdk: .+
causes:
  - id: sink
    when:
      message: Data sinks
    confidence: confirmed
    title: Another diagnostic setting already sends this category to this destination
    explanation: Azure Policy often creates one moments after the resource.
    fixes:
      - description: Import the other setting, or drop yours.
        commands:
          - az monitor diagnostic-settings list --resource TARGET_ID
      - description: Or remove the other setting, which stops the logs that it sends.
        safety: destructive
    examples:
      - log: |
          Error: creating Monitor Diagnostics Setting "logs": unexpected status 409 (409 Conflict) with error: Conflict: Data sinks can't be reused in different settings on the same category for the same resource.
  - id: retention
    when:
      message: support retention
    confidence: confirmed
    title: Diagnostic settings no longer take a retention policy
    explanation: Retention is now set at the destination.
    fixes:
      - description: >-
          Remove retention_policy, and use the workspace's retention or azurerm_storage_management_policy.
    examples:
      - log: |
          Error: creating Monitor Diagnostics Setting "logs": unexpected status 400 (400 Bad Request) with error: BadRequest: Diagnostic settings does not support retention for new diagnostic settings.
  - id: category
    confidence: likely
    title: The target resource does not have this log or metric category
    explanation: >-
      Categories vary by type and SKU. A storage account's logs belong to its services, such as
      ID/blobServices/default.
    fixes:
      - description: Use those listed here, or the azurerm_monitor_diagnostic_categories data source.
        commands:
          - az monitor diagnostic-settings categories list --resource TARGET_ID
    examples:
      - log: |
          Error: creating Monitor Diagnostics Setting "logs": unexpected status 400 (400 Bad Request) with error: BadRequest: Category 'StorageRead' is not supported.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_diagnostic_setting
