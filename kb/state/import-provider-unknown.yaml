format: 1
title: import needs a provider that is configured from unknown values
unmarked: true
match:
  message: The configuration for \S*provider\S+ depends on values that cannot be determined until apply
causes:
  - id: unknown-configuration
    confidence: confirmed
    title: A provider's settings come from something that the import command cannot evaluate
    explanation: >-
      The command configures providers from the state alone, so resources that are not there yet, and data sources
      not yet read, are unknown.
    fixes:
      - description: Use an import block (1.5 or later), which is evaluated in a full plan.
      - description: >-
          Or first create what the provider depends on with -target, or give it literal settings for the import.
    examples:
      - log: |
          Error: Invalid provider configuration

          The configuration for provider["registry.terraform.io/hashicorp/kubernetes"] depends on values that cannot be determined until apply.
references:
  - https://opentofu.org/docs/cli/commands/import/
  - https://opentofu.org/docs/language/import/
