format: 1
title: App Configuration refused access to its keys
unmarked: true
match:
  message:
    any:
      - 'appconfiguration\.BaseClient#\w+: .{0,60}StatusCode=403'
      - waiting for App Configuration \w+ .{0,200}(read permission|to be propagated)
causes:
  - id: no-data-role
    confidence: likely
    title: The caller lacks the App Configuration Data Owner role on the store
    explanation: >-
      Keys and features are data, which Owner and Contributor do not cover. A new assignment can take 15 minutes, and
      a store without public access also refuses outside callers.
    fixes:
      - description: Assign that role, and make the keys depend on the assignment.
    examples:
      - log: |
          Error: while checking for key's "colour" existence: appconfiguration.BaseClient#GetKeyValue: Failure responding to request: StatusCode=403 -- Original Error: autorest/azure: error response cannot be parsed: "" error: EOF
      - log: |
          Error: waiting for App Configuration Feature "beta" read permission to be propagated: timeout while waiting for state to become 'Error, Exists, NotFound' (last state: 'Forbidden', timeout: 45m0s)
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_configuration_key
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/13502
