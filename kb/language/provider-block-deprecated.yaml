format: 1
title: A provider block does what required_providers now does
match:
  - summary: ^Provider source not supported in Terraform v0\.12
  - message: Version constraints inside provider configuration blocks are deprecated
  - summary: ^(Redundant empty provider block|Empty provider configuration blocks are not required)
  - summary: ^Duplicate required provider$
causes:
  - id: source-too-new
    when: {summary: '^Provider source not supported'}
    confidence: confirmed
    title: Terraform 0.12 ignores a provider's `source`
    explanation: >-
      The code is written for 0.13 or later. This release looks the provider up by its name alone, which fails for any
      that HashiCorp does not distribute.
    fixes:
      - description: Upgrade Terraform to 0.13 or later, or use a release of the module that was written for 0.12.
        before: {terraform: '0.13'}
    examples:
      - log: |
          Warning: Provider source not supported in Terraform v0.12

            on main.tf line 3, in terraform:
             3:     null = {
             4:       source = "hashicorp/null"
             5:       configuration_aliases = [null.a]
             6:     }

          A source was declared for provider null. Terraform v0.12 does not support the
          provider source attribute. It will be ignored.
  - id: version
    when: {message: Version constraints inside}
    confidence: confirmed
    title: '`version` belongs in `required_providers`, not in the provider block'
    explanation: It still works for now.
    fixes:
      - description: Move the constraint.
        hcl: |
          terraform {
            required_providers {
              {block_name|NAME} = { source = "NAMESPACE/{block_name|NAME}", version = "CONSTRAINT" }
            }
          }
    examples:
      - log: |
          Warning: Version constraints inside provider configuration blocks are deprecated

            on main.tf line 1, in provider "random":
             1: provider "random" { version = "3.7.2" }

          Terraform 0.13 and earlier allowed provider version constraints inside the
          provider configuration block, but that is now deprecated and will be removed
          in a future version of Terraform. To silence this warning, move the provider
          version constraint into the required_providers block.
  - id: two-names
    when: {summary: ^Duplicate required provider}
    confidence: confirmed
    title: One provider is required under two local names
    explanation: A second local name does not give a second version or configuration.
    fixes:
      - description: Keep one entry, and use `alias` in provider blocks for several configurations.
    examples:
      - log: |
          Warning: Duplicate required provider

            on main.tf line 4, in terraform:
             4:   random = { source = "hashicorp/random" }

          Provider hashicorp/random with the local name "random" was previously
          required as "a". A provider can only be required once within
          required_providers.
  - id: empty-block
    confidence: confirmed
    title: An empty `provider` block in a child module is no longer needed
    explanation: It was once the way to ask the caller for a configuration.
    fixes:
      - description: >-
          Delete it and declare the provider in `required_providers`, with `configuration_aliases` if it had an alias.
    examples:
      - log: |
          Warning: Redundant empty provider block

            on m/main.tf line 1:
             1: provider "random" {}

          Earlier versions of Terraform used empty provider blocks ("proxy provider
          configurations") for child modules to declare their need to be passed a
          provider configuration by their callers. That approach was ambiguous and is
          now deprecated.

          If you control this module, you can migrate to the new declaration syntax by
          removing all of the empty provider "random" blocks and then adding or
          updating an entry like the following to the required_providers block of
          module.dns:
              random = {
                source = "hashicorp/random"
              }
references:
  - https://opentofu.org/docs/language/providers/requirements/
  - https://opentofu.org/docs/language/modules/develop/providers/
