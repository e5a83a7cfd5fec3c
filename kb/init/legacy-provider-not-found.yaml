format: 1
title: Terraform 0.12 or older cannot download a provider
unmarked: true
match:
  - message: 'provider (?P<name>[\w-]+) couldn''t be found|^(module\.)?root: unknown provider'
  - message: Provider "(?P<name>[\w-]+)" not available for installation
  - message: no provider exists with the given name
  - message: A provider named "(?P<name>[\w-]+)" could not be found in the
capture:
  - Provider "(?P<name>[\w-]+)" not available for installation
  - A provider named "(?P<name>[\w-]+)" could not be found in the
causes:
  - id: third-party
    confidence: likely
    title: Terraform 0.12 and older cannot download the provider[[ `{name}`]]
    explanation: >-
      Those releases install only providers that HashiCorp distributes. A third-party provider must be installed
      by hand. If the name is no provider at all, a resource type has a misspelt prefix.
    fixes:
      - description: >-
          Put the binary, named terraform-provider-{name|NAME}_vX.Y.Z, in ~/.terraform.d/plugins (%APPDATA%\terraform.d\plugins
          on Windows).
      - description: Or upgrade to Terraform 0.13 or later, and give its source in required_providers.
        before: {terraform: '0.13'}
    examples:
      - log: |
          Provider "ledger" not available for installation.

          A provider named "ledger" could not be found in the Terraform Registry.

          Error: no provider exists with the given name
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * provider rota couldn't be found
references:
  - https://github.com/hashicorp/terraform/blob/v0.12.31/website/docs/configuration/providers.html.md
  - https://opentofu.org/docs/language/providers/requirements/
