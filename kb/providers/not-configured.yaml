format: 1
title: The provider has no client, or a setting of it is not known yet
rank: fallback
unless:
  message:
    any:
      - Failed to (query available|install provider|download module|get existing workspaces|(load|save|persist) state)
      - state lock
      - (local|remote)-exec
      - Error running command
      - googleapi
      - 'operation error '
      - 'status code: \d+, request id'
  azure.sdk: .+
  google.framing: .+
causes:
  - id: unknown
    match:
      message: 'there is an unknown configuration value for'
    confidence: likely
    title: A setting of the {provider|failing} provider comes from a resource that does not exist yet
    explanation: Providers are configured while planning, when that value is still unknown.
    fixes:
      - description: Give the provider that setting from a variable, or from a configuration of its own.
        when: {command: destroy}
      - description: Create that resource first, or move it to a configuration of its own.
        unless: {command: destroy}
        commands:
          - '{tool} apply -target=ADDRESS'
    examples:
      - log: |
          Error: Unknown SFTPGo API Host

          The provider cannot create the SFTPGo API client as there is an unknown configuration value for the SFTPGo API host.
  - id: no-client
    match:
      - message: &no-client
          any:
            - client (is )?not configured
            - Provider config is nil
            - Unconfigured \w+( \w+)? Client
            - Provider not configured
            - provider configuration (is )?(not available|unavailable)
            - client not available
        block_type: resource|data|provider
      - message: *no-client
        api.call: .+
    confidence: possible
    title: The {provider|failing} provider lacks the settings for the API that this resource calls
    explanation: >-
      Its URL or token is unset or not yet known, or the resource uses the default provider where only an alias is
      configured.
    fixes:
      - description: >-
          Set the URL and credential for that API in the provider block, and choose an aliased block with `provider`
          or `providers`.
    examples:
      - log: |
          Error: client not configured for Grafana OnCall API

            with grafana_oncall_schedule.main,
            on main.tf line 1, in resource "grafana_oncall_schedule" "main":
      - log: |
          Error: Updating cluster V2: Provider config is nil
references:
  - https://github.com/drakkan/terraform-provider-sftpgo/issues/20
  - https://opentofu.org/docs/language/providers/configuration/
