format: 1
title: A module with its own provider block cannot be repeated or given providers
unmarked: true
match:
  - message: Module (?P<call>module\.\S+) contains provider configuration|Providers cannot be configured within modules using count
  - message: Module is incompatible with count, for_each
  - message: is a legacy module which contains its own local provider configurations
  - summary: ^Module does not support (count|for_each|depends_on)
  - summary: ^Cannot override provider configuration
  - message: cannot accept an overridden configuration provided by
capture: ['(module at|configuration of) (?P<call>module\.[\w.-]*\w)']
causes:
  - id: block-found
    when: {passing.own: .+}
    confidence: confirmed
    title: '{call|The module} has a `provider "{passing.own}"` block of its own, at {passing.own_place}'
    explanation: >-
      Such a module cannot take `count`, `for_each` or `depends_on`, nor be passed that provider: when an instance
      went, so would the provider that must destroy its resources.
    fixes:
      - description: >-
          Move that `provider` block to the root module, and keep only `required_providers` in the child. The
          child inherits a default configuration; for an alias, list it in `configuration_aliases` and pass it in
          `providers`.
      - description: >-
          If the module is not yours, use a release of it without provider blocks, or remove that argument from
          the call.
    examples:
      - files:
          main.tf: |
            module "queue" {
              source = "./queue"
              count  = 2
            }
          queue/main.tf: |
            provider "acme" {
              region = "north"
            }
        says: ['queue/main.tf:1']
  - id: own-provider-block
    confidence: confirmed
    title: '{call|The module} has a `provider` block of its own'
    explanation: >-
      Such a module cannot take `count`, `for_each` or `depends_on`, nor be passed that provider. The block may be in a
      module nested inside it.
    fixes:
      - description: >-
          Move the `provider` block to the root module. Keep only `required_providers` in the child (with
          `configuration_aliases` for aliases), and pass configurations with `providers = { ... }`.
      - description: >-
          If the module is not yours, use a release of it without provider blocks, or remove that argument from the
          call.
      - description: Terraform 1.2.0 can blame the wrong module, which 1.2.1 mends. On that release, upgrade.
        when: {message: 'is incompatible with count'}
        unless: {tool_version: '!= 1.2.0'}
    examples:
      - log: |
          Error: Module is incompatible with count, for_each, and depends_on

            on main.tf line 3, in module "dns":
             3:   count = 1

          The module at module.dns is a legacy module which contains its own local
          provider configurations, and so calls to it may not use the count, for_each,
          or depends_on arguments.

          If you also control the module "./m", consider updating this module to
          instead expect provider configurations to be passed by its caller.
        says: [module.dns]
      - log: |
          Error: Cannot override provider configuration

            on main.tf line 4, in module "dns":
             4:   providers = { aws = aws }

          The configuration of module.dns has its own local configuration for aws, and
          so it cannot accept an overridden configuration provided by the root module.
      - log: |
          Error: Module module.queue contains provider configuration

          Providers cannot be configured within modules using count, for_each or depends_on.
        says: ['module.queue']
      - log: |
          Error: Module does not support count
references:
  - https://opentofu.org/docs/language/modules/develop/providers/
  - https://opentofu.org/docs/language/meta-arguments/module-providers/
