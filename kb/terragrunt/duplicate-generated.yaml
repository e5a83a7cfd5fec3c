format: 1
title: A generated file repeats what the module declares
overrides:
  - language/duplicate-declaration
  - language/given-twice
match:
  summary: ^Duplicate (required providers|provider) configuration
  tool: terragrunt
causes:
  - id: generated
    confidence: likely
    title: The module declares this, and a `generate` block probably writes it again
    explanation: >-
      Generated files land beside the module's own. One left in .terragrunt-cache by an earlier `generate` block counts
      too.
    fixes:
      - description: >-
          Keep one: remove the `generate` block, or give its `path` a name that ends in _override.tf. Remove stale
          generated files from the cache.
      - description: >-
          Or give it the `path` of the module's file with `if_exists = "overwrite"`. All else in that file is then left
          out, and where Terragrunt runs in the unit's own folder, the file itself is overwritten.
        safety: destructive
    examples:
      - log: |
          10:15:02.310 STDERR [app] terraform: Error: Duplicate required providers configuration
          10:15:02.310 STDERR [app] terraform:   on versions.tf line 2, in terraform:
          10:15:02.310 STDERR [app] terraform:    2:   required_providers {
          10:15:02.310 STDERR [app] terraform: A module may have only one required providers configuration. The required providers were previously configured at provider.tf:3,3-21.
    near_misses:
      - log: |
          $ terraform init
          Error: Duplicate provider configuration

            on b.tf line 1:
             1: provider "aws" {
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
