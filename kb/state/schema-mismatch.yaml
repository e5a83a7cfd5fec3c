format: 1
title: A resource in the state does not fit the provider's schema
unmarked: true
match:
  - message: Invalid resource instance data in state
  - message: Failed to decode resource from state
  - message: Unable to Read Previously Saved State for UpgradeResourceState
  - message: Unable to Upgrade Resource State
  - message: could not be decoded from the state
  - message: 'Failed to marshal state to json: (unsupported attribute|schema version)'
  - message: schema version \d+ for \S+ in state does not match version
  - message: 'Error saving state: (unsupported attribute|schema version \d)'
capture:
  - (?:Instance|Error decoding) "?(?P<resource>[\w-]+\.[^\s"]+)
causes:
  - id: other-provider-version
    confidence: likely
    title: '{resource|A resource} was saved by another provider version, in a shape that this one cannot read'
    explanation: >-
      Usually a provider upgrade removed an attribute that the state still has. show, import and targeted runs do
      not upgrade stored resources. If a full plan fails too, the provider was downgraded or its upgrade code is
      faulty; Terraform 0.13.0 also had this bug.
    fixes:
      - description: Let the provider rewrite the whole state.
        commands:
          - '{tool} apply -refresh-only'
      - description: >-
          If that fails, upgrade the provider and Terraform to their latest patch releases, or pin the provider
          version that wrote the state and follow its upgrade guide.
      - description: >-
          As a last resort, back up the state, remove the resource from it (`state rm`) and import it again. Values
          that the API does not return, such as passwords, are lost from the state.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/25752
    examples:
      - log: |
          Error: Invalid resource instance data in state

          Instance aws_vpc.main data could not be decoded from the state: unsupported attribute "enable_classiclink".
      - log: |
          Error: Failed to save state

          Error saving state: unsupported attribute "bridge"
      - log: |
          Warning: Failed to decode resource from state

          Error decoding "aws_instance.web" from prior state: unsupported attribute "cpu_core_count"
      - log: |
          Error: Unable to Read Previously Saved State for UpgradeResourceState

          There was an error reading the saved resource state using the current resource schema.
      - log: |
          Error: Unable to Upgrade Resource State

          This resource was implemented without an UpgradeState() method, however Terraform was expecting an implementation for version 1 upgrade.
      - log: |
          Failed to marshal state to json: schema version 0 for aws_db_instance.shop in state does not match version 2 from the provider
references:
  - https://opentofu.org/docs/cli/commands/refresh/
  - https://opentofu.org/docs/cli/commands/state/rm/
