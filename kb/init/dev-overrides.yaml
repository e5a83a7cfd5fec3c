format: 1
title: Provider development overrides are in effect
match:
  message: Provider development overrides are in effect
causes:
  - id: overridden
    confidence: confirmed
    title: A dev_overrides block in the CLI configuration replaces a released provider
    explanation: >-
      The local binary is used whatever the version constraints and lock file say. Before Terraform 1.15, init still
      looks the provider up in the registry, and fails if it is unpublished.
    fixes:
      - description: >-
          While developing the provider, skip init. Otherwise remove dev_overrides from ~/.terraformrc or ~/.tofurc.
    examples:
      - log: |
          Warning: Provider development overrides are in effect

          The following provider development overrides are set in the CLI configuration:
           - acme/ledger in /home/dev/go/bin
references:
  - https://opentofu.org/docs/cli/config/config-file/
