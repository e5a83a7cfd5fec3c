format: 1
title: The state holds a resource type that the provider does not have
unmarked: true
match:
  - summary: '(^|: )unknown (resource type|data source): (?P<type>\w+)$'
  - message: no schema available for (?P<resource>\S+) while reading state
  - message: no schema (found|available) for (?P<resource>\S+) (\(in provider|to validate for self-references)
  - message: Missing resource schema from provider
capture:
  - no schema available for (?P<resource>\S+) while reading state
  - no schema (found|available) for (?P<resource>\S+) (\(in provider|to validate for self-references)
causes:
  - id: type-removed
    confidence: likely
    title: The installed provider does not have the type[[ `{type}`]] of {resource|a resource in the state}
    explanation: >-
      A provider upgrade removed or renamed the type, or an older provider is installed than the one that created
      it.
    fixes:
      - description: Go back to a provider version that has the type, and migrate the resource there.
      - description: >-
          Or back up the state, forget the resource, and import it under its new type. Values that the API does not
          return, such as passwords, are lost from the state.
        commands:
          - '{tool} state rm {resource|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: no schema available for azurerm_sql_server.main while reading state; this is a bug in Terraform and should be reported
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * rota_shift.night: unknown resource type: rota_shift
      - log: |
          Error: no schema available for aws_opsworks_stack.shop to validate for self-references; this is a bug in Terraform and should be reported
      - log: |
          Warning: Missing resource schema from provider

          No resource schema found for aws_opsworks_stack when decoding prior state
references:
  - https://opentofu.org/docs/cli/commands/state/rm/
