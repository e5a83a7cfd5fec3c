format: 1
title: A module needs a provider configuration that it is not given
match:
  - message: requires an additional configuration for provider \S+ with the local name "(?P<name>[^"]+)"
  - message: No configuration (for|passed in for) provider (?P<name>[\w.-]*\w)
  - summary: ^Missing required provider configuration
  - message: missing provider \S*provider\["[^"]*/(?P<local>[\w-]+)"\](\.(?P<alias>[\w-]+))?
unmarked: true
causes:
  - id: no-such-alias
    when: {local: .+}
    confidence: likely
    title: No `provider "{local}"` block[[ with `alias = "{alias}"`]] exists where the module call looks for it
    explanation: >-
      A `providers` map passes a configuration that the calling module neither defines nor receives. Aliases are never
      inherited.
    fixes:
      - description: >-
          Add that provider block to the root module, or correct the alias, and pass it down through every level of
          `providers`.
    examples:
      - log: |
          Error: missing provider provider["registry.terraform.io/hashicorp/random"].east
        says: [alias = "east"]
  - id: alias-not-passed
    unless: {local: .+}
    confidence: confirmed
    title: The module call does not pass {name|a provider configuration} that the module declares
    explanation: >-
      [[`configuration_aliases` in the module asks for {passing.lacking}. ]]Aliased configurations are never
      inherited. Once a call has a `providers` map, list the default configuration in
      it too.
    fixes:
      - description: Add it to the module call, choosing one of your own configurations on the right.
        hcl: |
          providers = {
            {name|PROVIDER.ALIAS} = PROVIDER.YOUR_ALIAS
          }
    examples:
      - log: |
          Error: Missing required provider configuration

            on main.tf line 1:
             1: module "dns" { source = "./m" }

          The child module requires an additional configuration for provider
          hashicorp/random, with the local name "random.east".

          Refer to the module's documentation to understand the intended purpose of
          this additional provider configuration, and then add an entry for random.east
          in the "providers" meta-argument in the module block to choose which provider
          configuration the module should use for that purpose.
        says: [random.east]
      - log: |
          Error: No configuration for provider aws.west

          Configuration required for module.network.provider["registry.terraform.io/hashicorp/aws"].west.
references:
  - https://opentofu.org/docs/language/modules/develop/providers/
  - https://opentofu.org/docs/language/meta-arguments/module-providers/
