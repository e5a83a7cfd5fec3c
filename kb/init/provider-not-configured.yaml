format: 1
title: A provider has no provider block and cannot configure itself
unmarked: true
match:
  message: requires explicit configuration\. Add a provider block
capture:
  - Provider "\S*/(?P<name>[\w-]+)" requires
follows:
  - entry: aws/(no-credentials|region|profile-not-found|invalid-credentials|expired-token|sso-session)
causes:
  - id: no-default-block
    confidence: likely
    title: The provider[[ `{name}`]] has no default provider block, and an empty one does not work
    explanation: >-
      The error printed with this one says what it lacks. If every block has an alias, some resource or module names
      none of them and gets the empty default.
    fixes:
      - description: >-
          Add a provider block without an alias to the root module, or choose one with `provider` on each resource
          and `providers` on each module call.
      - description: >-
          If you did not expect this source address, a module or the state still asks for it; correct it there.
        commands:
          - '{tool} providers'
    references:
      - https://github.com/Telmate/terraform-provider-proxmox/issues/1342
    examples:
      - log: |
          Error: Invalid provider configuration

          Provider "registry.terraform.io/acme/ledger" requires explicit configuration. Add a provider block to the root module and configure the provider's required arguments as described in the provider documentation.
references:
  - https://opentofu.org/docs/language/providers/configuration/
