format: 1
title: The state has a provider address from before Terraform 0.13
unmarked: true
match:
  - message: Invalid legacy provider address
  - message: refers to the unqualified provider
  - message: Failed to install legacy providers required by state
  - message:
      - any:
          - Could not load plugin
          - Plugin reinitialization
          - to obtain schema
          - Failed to (query available|install) provider
          - requires provider
      - registry\.terraform\.io/-/[\w-]+
unless:
  message: does not have a provider named|its original provider
capture:
  - unqualified provider "(?P<name>[\w-]+)"
  - -/(?P<name>[\w-]+)
causes:
  - id: not-upgraded
    confidence: likely
    title: The state still names the provider[[ `{name}`]] as Terraform 0.12 did
    explanation: >-
      Terraform 0.13 rewrites these addresses on its first apply, and later releases cannot. That step was skipped
      for this state or workspace.
    fixes:
      - description: Give the provider its full address in the state. Use its own namespace if it is not HashiCorp's.
        commands:
          - '{tool} state replace-provider registry.terraform.io/-/{name|NAME} hashicorp/{name|NAME}'
      - description: Or run init and apply once with Terraform 0.13.7.
    examples:
      - log: |
          Error: Invalid legacy provider address

          This configuration or its associated state refers to the unqualified provider "google".

          You must complete the Terraform 0.13 upgrade process before upgrading to later versions.
        says:
          - registry.terraform.io/-/google hashicorp/google
      - log: |
          Error: Failed to install legacy providers required by state
      - log: |
          Error: Could not load plugin

          Failed to instantiate provider "registry.terraform.io/-/random" to obtain schema: unknown provider "registry.terraform.io/-/random"
references:
  - https://opentofu.org/docs/cli/commands/state/replace-provider/
examples:
  - log: |
      Error: Provider produced inconsistent result after apply

      When applying changes to aws_vpc.main, provider "registry.terraform.io/-/aws" produced an unexpected new value for was present, but now absent.
    cause: null
