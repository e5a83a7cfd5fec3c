format: 1
title: The provider configuration of a resource is no longer there
unmarked: true
match:
  - message: Provider configuration not present
  - message: its original provider (configuration|instance) at
  - message: configuration for \S+ is not present; a provider configuration block is required
capture:
  - To work with (?P<resource>\S+)
  - '"\]\.(?P<alias>[\w-]+) is required'
causes:
  - id: legacy-address
    when:
      message: /-/(?P<legacy>[\w-]+)
    confidence: likely
    title: The state still has the Terraform 0.12 address of the provider `{legacy}`
    explanation: >-
      The resource was removed from the configuration before an apply with 0.13 could rewrite its provider address.
    fixes:
      - description: Change the address in the state. Use the provider's own namespace if it is not HashiCorp's.
        commands:
          - '{tool} state replace-provider registry.terraform.io/-/{legacy} hashicorp/{legacy}'
    examples:
      - log: |
          Error: Provider configuration not present

          To work with null_resource.seed its original provider configuration at provider["registry.terraform.io/-/null"] is required, but it has been removed.
  - id: instance-removed
    when:
      message: original provider instance
    confidence: confirmed
    title: An element left the provider's for_each while its resources still exist
    explanation: A provider instance must outlive its resources by one apply, to destroy them.
    fixes:
      - description: Put the element back for the provider only, apply, then remove it.
    examples:
      - log: |
          Error: Provider instance not present

          To work with aws_vpc.main["eu"] its original provider instance at provider["registry.opentofu.org/hashicorp/aws"].by_region["eu"] is required, but it has been removed.
  - id: module-removed
    when:
      message: configuration at (?P<owner>module\.\S+?)\.provider
    unless:
      message: /-/
    confidence: likely
    title: A module with its own provider block was removed or renamed while its resources are in the state
    explanation: >-
      Destroying them needs the provider configuration, which went away with {owner}. If the module is still there,
      it uses a provider alias that its caller does not pass in `providers`.
    fixes:
      - description: Put the module back, move its provider block to the root module and apply. Then remove the module.
      - description: Or put it back and destroy it first; check the plan.
        commands:
          - '{tool} destroy -target={owner}'
        safety: destructive
    examples:
      - log: |
          Error: Provider configuration not present

          To work with module.queue.aws_sqs_queue.main (orphan) its original provider configuration at module.queue.provider["registry.terraform.io/hashicorp/aws"] is required, but it has been removed.
        says:
          - -target=module.queue
  - id: alias-misspelt
    when:
      alias.meant: .+
    confidence: likely
    title: '`{alias.written}` should be `{alias.meant}`'
    explanation: The message speaks of a removed configuration, but this block names an alias that no provider block has.
    fixes:
      - description: Write `provider = {alias.meant}`.
        edit: replace-reference
        with: {written: '{alias.written}', meant: '{alias.meant}'}
    examples:
      - log: |
          Error: Provider configuration not present

          To work with aws_sns_topic.alarms its original provider configuration at
          provider["registry.terraform.io/hashicorp/aws"].us-east is required, but it has been removed.
        files:
          main.tf: |
            provider "aws" { alias = "us_east" }
            resource "aws_sns_topic" "alarms" { provider = aws.us-east }
        fixed:
          main.tf: |
            provider "aws" { alias = "us_east" }
            resource "aws_sns_topic" "alarms" { provider = aws.us_east }
  - id: validating-a-module
    when:
      command: validate
      message: at provider\[\S+\]\.\w+ is required
    confidence: likely
    title: '`validate` finds no provider block for the alias[[ `{alias}`]]'
    explanation: >-
      In a reusable module with `configuration_aliases` this is a known limit, because only a caller supplies that
      provider. The state is not involved.
    fixes:
      - description: >-
          Validate a root module or example that calls it, or add a temporary provider block with that alias for
          the check.
      - description: In a root module, add the provider block with that alias.
    references:
      - https://github.com/hashicorp/terraform/issues/32095
    examples:
      - log: |
          $ terraform validate
          Error: Provider configuration not present

          To work with aws_vpc.rota its original provider configuration at provider["registry.terraform.io/hashicorp/aws"].east is required, but it has been removed.
  - id: alias-missing
    unless:
      message: /-/
    confidence: likely
    title: No provider block[[ with the alias `{alias}`]] exists for {resource|this resource}
    explanation: >-
      The resource or its record in the state names a provider configuration that was removed, renamed or never
      declared. It also happens when you run Terraform inside a reusable module, whose aliases only a caller supplies.
    fixes:
      - description: >-
          Add the provider block[[ with alias = "{alias}"]], and pass it to modules with `providers`. Remove it
          only after an apply has destroyed or reassigned its resources.
      - description: >-
          If this folder is a cloned module, call it from a `module` block in a root module of your own instead.
    references:
      - https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/421
    examples:
      - log: |
          Error: Provider configuration not present

          To work with aws_acm_certificate.cdn its original provider configuration at provider["registry.terraform.io/hashicorp/aws"].virginia is required, but it has been removed.
        says:
          - alias = "virginia"
      - log: |
          Error: module.edge.aws_vpc.main: configuration for module.edge.provider.aws is not present; a provider configuration block is required for all operations
references:
  - https://opentofu.org/docs/language/modules/develop/providers/
  - https://opentofu.org/docs/cli/commands/state/replace-provider/
